import type { Overview } from '#overview';
import { clock, counted, duration, number } from '../words.ts';
import type { Finding } from './finding.ts';
import { outagesOf } from './outages.ts';

/** By default a message that fails all of its runs is an incident well before this. */
const STUCK_AFTER_MS = 15_000;

/** Whether anything is stuck, and since when. */
export function findingsOf(overview: Overview): Finding[] {
  const findings = [...stall(overview), ...outagesOf(overview.services), ...incidents(overview)];
  return findings.length > 0 ? findings : [verdict(overview)];
}

export function isStuck(overview: Overview): boolean {
  return longestWaitMs(overview) >= STUCK_AFTER_MS;
}

function longestWaitMs({ outbox, callback }: Overview): number {
  return Math.max(outbox?.oldestMs ?? 0, callback?.chased?.oldestMs ?? 0);
}

function countOnTheirWay({ outbox, callback }: Overview): number {
  return (outbox?.onTheirWay ?? 0) + (callback?.chased?.count ?? 0);
}

/** With nothing found it is green only if everything was looked at. */
function verdict(overview: Overview): Finding {
  const { mode, outbox, callback, subscribers, deadLetters, incidents } = overview;
  const figures = [mode, outbox, deadLetters, incidents, ...subscribers.map((one) => one.queued)];
  if (
    [...figures, ...(callback ? [callback.chased, callback.unchecked] : [])].includes(undefined)
  ) {
    const detail = 'Every service is up, but not all of them answered in time.';
    return { tone: 'warn', headline: 'Some figures are missing.', detail };
  }
  if (callback?.unchecked) {
    const orders = counted(callback.unchecked, 'order');
    const detail = `Callback mode has yet to check ${orders}${whereabouts(overview)}.`;
    return { tone: 'busy', headline: 'Nothing is known to be stuck.', detail };
  }
  const waiting = countOnTheirWay(overview);
  const detail =
    waiting > 0
      ? `${counted(waiting, 'message')} on the way, and no open incident.`
      : 'No message is waiting, and no incident is open.';
  return { tone: 'good', headline: 'Nothing is stuck.', detail };
}

function stall(overview: Overview): Finding[] {
  if (!isStuck(overview)) return [];
  const { time, outbox, callback } = overview;
  const waitMs = longestWaitMs(overview);
  // Callback mode knows only of the orders that it has checked.
  const count = `${callback?.unchecked ? 'At least ' : ''}${counted(countOnTheirWay(overview), 'message')}`;
  const where = whereabouts(overview) || ', with no receipt';
  const href = `/orders?status=${outbox?.pending ? 'pending' : 'sent'}`;
  return [
    {
      tone: 'bad',
      headline: `Stuck since ${clock(Date.parse(time) - waitMs)}, for ${duration(waitMs)}.`,
      detail: `${count} still on the way${where}.`,
      link: outbox?.onTheirWay ? { href, text: 'See orders' } : undefined,
    },
  ];
}

/** Where messages wait, to end a sentence with. Empty if they wait nowhere. */
function whereabouts({ outbox, subscribers, deadLetters }: Overview): string {
  const places: [number | undefined, string][] = [
    [outbox?.pending, 'the outbox'],
    ...subscribers.map(({ queued, queue }): [number | undefined, string] => [queued, queue]),
    [deadLetters, 'the dead-letter queue'],
  ];
  const where = places.flatMap(([count, place]) => (count ? `${number(count)} in ${place}` : []));
  return where.length > 0 ? `: ${where.join(', ')}` : '';
}

function incidents({ incidents: { open, oldestTime } = { open: 0 } }: Overview): Finding[] {
  if (!oldestTime) return [];
  return [
    {
      tone: 'warn',
      headline: `${counted(open, 'incident')} ${open === 1 ? 'needs' : 'need'} a person.`,
      detail: `${open === 1 ? 'It' : 'The oldest'} has waited since ${clock(oldestTime)}.`,
      link: { href: '/incidents', text: 'See incidents' },
    },
  ];
}
