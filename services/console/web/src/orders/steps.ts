import type { Incident } from '@waybill/messaging';
import type { Trail, TrailMessage } from '#trail';
import type { Step } from '../parts/timeline.tsx';
import { clock, counted } from '../words.ts';
import type { TrackedOrder } from './order.ts';
import { type Wait, waitingStep } from './waiting.ts';

/** What the outboxes and the incidents remember of an order, in turn, and then what is awaited. */
export function stepsOf(order: TrackedOrder, trail: Trail, incidents: Incident[]): Step[] {
  const isUntracked = trail.messages.length === 0 && !trail.silent.includes('order');
  const stored: Step = {
    time: order.createTime,
    tone: 'good',
    text: 'Stored',
    detail:
      isUntracked &&
      'It has no message in the outbox: that was cleaned up, or this is callback mode.',
  };
  const later = [
    ...trail.messages.flatMap((message) =>
      messageSteps(message, trail).map((step) => ({ ...step, about: message.type })),
    ),
    ...incidents.map(incidentStep),
  ];
  const rank = ({ time }: Step): number => (time ? Date.parse(time) : Number.MAX_SAFE_INTEGER);
  return [stored, ...later.toSorted((one, other) => rank(one) - rank(other))];
}

function messageSteps(message: TrailMessage, trail: Trail): Step[] {
  const { sender, createTime, scheduledTime, sentTime } = message;
  const waits = Object.entries(message.subscribers);
  const added: Step = { time: createTime, tone: 'good', text: `Added to ${sender}'s outbox` };
  if (!sentTime && scheduledTime && scheduledTime > trail.time)
    return [added, { tone: 'busy', text: `Waiting until ${clock(scheduledTime)}` }];

  // A receipt can be recorded before the confirm, and proves as well that the broker had it.
  const [time] = [sentTime, ...waits.map(([, wait]) => wait.receiptTime)].filter(Boolean).sort();
  const isHeld = waits.every(([, wait]) => wait.waitsFor);
  const confirm: Step = time
    ? { time, tone: 'good', text: 'Confirmed by the broker' }
    : { tone: 'busy', text: "Waiting for the broker's confirm" };
  return [
    added,
    ...(isHeld ? [] : [confirm]),
    ...waits.flatMap(([name, wait]) => resendSteps(name, wait)),
    ...waits.map(([name, wait]) => receiptStep(name, wait) ?? waitingStep(name, wait, trail)),
  ];
}

function resendSteps(name: string, { resends, resendTime }: Wait): Step[] {
  if (!resendTime) return [];
  const detail = `${counted(resends, 'resend')} in all, for want of a receipt.`;
  return [{ time: resendTime, tone: 'warn', text: `Resent to ${name}`, detail }];
}

function receiptStep(name: string, { state, receiptTime }: Wait): Step | undefined {
  const time = receiptTime ?? undefined;
  if (state === 'awaiting') return undefined;
  if (state === 'handled') return { time, tone: 'good', text: `Handled by ${name}` };
  if (state === 'discarded') return { time, tone: 'plain', text: `Discarded for ${name}` };
  return { time, tone: 'bad', text: `Parked for ${name}`, detail: 'It waits for a person.' };
}

function incidentStep({ id, createTime, type, subscriber, error }: Incident): Step {
  const text = `Incident ${id} opened for ${subscriber}`;
  return { time: createTime, tone: 'bad', about: type ?? undefined, text, detail: error };
}
