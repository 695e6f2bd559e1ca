import type { Trail, TrailMessage } from '#trail';
import type { Step } from '../parts/timeline.tsx';
import { clock } from '../words.ts';

export type Wait = TrailMessage['subscribers'][string];

/** What a message waits for, at a subscriber that has not answered yet. */
export function waitingStep(name: string, wait: Wait, { time, messages, paused }: Trail): Step {
  const { waitsFor, delayedTime, nextResendTime } = wait;
  if (waitsFor) {
    const earlier = messages.find(({ messageId }) => messageId === waitsFor)?.type ?? waitsFor;
    return { tone: 'busy', text: `Waiting for ${name} to handle ${earlier} first` };
  }
  if (paused.includes(name)) return { tone: 'warn', text: `Waiting for ${name} to be resumed` };
  if (delayedTime && delayedTime > time) {
    const detail = `It has asked for time until ${clock(delayedTime)}.`;
    return { tone: 'warn', text: `Waiting for a retry or a slow run of ${name}`, detail };
  }
  const detail = nextResendTime && aboutResend(nextResendTime, time);
  return { tone: 'busy', text: `Waiting for a receipt from ${name}`, detail };
}

function aboutResend(dueTime: string, now: string): string {
  return dueTime > now
    ? `With none by ${clock(dueTime)} it is resent, unless it may still be queued.`
    : 'That is overdue. It is resent as soon as it can no longer be queued.';
}
