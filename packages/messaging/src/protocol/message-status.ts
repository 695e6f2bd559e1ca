import type { Wait } from './waits.ts';

export const MESSAGE_STATUSES = ['pending', 'sent', 'completed', 'failed', 'discarded'] as const;

export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

/** A message's status sums up its waits. */
export function statusOf(waits: Wait[], confirmed: boolean): MessageStatus {
  const any = (state: Wait['state']): boolean => waits.some((wait) => wait.state === state);
  if (any('parked')) return 'failed';
  if (any('awaiting')) return confirmed ? 'sent' : 'pending';
  return any('discarded') ? 'discarded' : 'completed';
}

export function isOver({ state }: Wait): boolean {
  return state === 'handled' || state === 'discarded';
}
