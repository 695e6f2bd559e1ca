import type { Incident, OutboxMessage } from '@waybill/messaging';
import type { Step } from '../parts/timeline.tsx';
import { counted } from '../words.ts';
import type { TrackedOrder } from './order.ts';

type Wait = OutboxMessage['subscribers'][string];

/** What the outbox and the incidents remember of an order, in the order in which it happened. */
export function stepsOf(
  order: TrackedOrder,
  message: OutboxMessage | undefined,
  incidents: Incident[],
): Step[] {
  const later = [...(message ? messageSteps(message) : []), ...incidents.map(incidentStep)];
  const stored: Step = {
    time: message?.createTime ?? order.createTime,
    tone: 'good',
    text: 'Stored',
    detail:
      order.delivery.status === 'untracked'
        ? 'It has no message in the outbox: that was cleaned up, or this is callback mode.'
        : 'The order and its message, in one transaction.',
  };
  const rank = ({ time }: Step): number => (time ? Date.parse(time) : Number.MAX_SAFE_INTEGER);
  return [stored, ...later.toSorted((one, other) => rank(one) - rank(other))];
}

function messageSteps({ sentTime, subscribers }: OutboxMessage): Step[] {
  const waits = Object.entries(subscribers);
  // A receipt can be recorded before the confirm, and proves as well that the broker had it.
  const [time] = [sentTime, ...waits.map(([, wait]) => wait.receiptTime)].filter(Boolean).sort();
  const confirm: Step = time
    ? { time, tone: 'good', text: 'Confirmed by the broker' }
    : { tone: 'busy', text: "Waiting for the broker's confirm" };
  return [
    confirm,
    ...waits.flatMap(([name, { resends, resendTime }]): Step[] => {
      if (!resendTime) return [];
      const detail = `${counted(resends, 'resend')} in all, for want of a receipt.`;
      return [{ time: resendTime, tone: 'warn', text: `Resent to ${name}`, detail }];
    }),
    ...waits.map(([name, wait]) => receiptStep(name, wait)),
  ];
}

function receiptStep(name: string, { state, receiptTime }: Wait): Step {
  const time = receiptTime ?? undefined;
  if (state === 'handled') return { time, tone: 'good', text: `Handled by ${name}` };
  if (state === 'discarded') return { time, tone: 'plain', text: `Discarded for ${name}` };
  if (state === 'awaiting') return { tone: 'busy', text: `Waiting for a receipt from ${name}` };
  return { time, tone: 'bad', text: `Parked for ${name}`, detail: 'It waits for a person.' };
}

function incidentStep({ id, createTime, subscriber, error }: Incident): Step {
  const text = `Incident ${id} opened for ${subscriber}`;
  return { time: createTime, tone: 'bad', text, detail: error };
}
