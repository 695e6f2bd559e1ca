import type { Overview, Subscriber } from '#overview';
import { clock, counted, duration, number, sum } from '../words.ts';
import type { Finding } from './finding.ts';
import { outagesOf } from './outages.ts';

/** A message that needs no retry is handled well before this. */
const STUCK_AFTER_MS = 15_000;

const MISSING_FIGURES: Finding = {
  tone: 'warn',
  headline: 'Some figures are missing.',
  detail: 'Every service is up, but not all of them answered in time.',
};

/** Whether anything is stuck, and since when. */
export function findingsOf(overview: Overview): Finding[] {
  const { services, subscribers, incidents, isComplete } = overview;
  const outages = outagesOf(services);
  const findings = [
    ...stall(overview),
    ...outages,
    ...(isComplete || outages.length > 0 ? [] : [MISSING_FIGURES]),
    ...subscribers.filter(({ state }) => state === 'paused').map(pause),
    ...incidents.flatMap(incidentsAt),
  ];
  return findings.length > 0 ? findings : [verdict(overview)];
}

export function isStuck(overview: Overview): boolean {
  return longestWaitMs(overview) >= STUCK_AFTER_MS && !onlyRetriesWait(overview);
}

/** All that is on its way sits out the pause before a retry, or is held behind such a message. */
function onlyRetriesWait(overview: Overview): boolean {
  const queues = overview.subscribers.flatMap((one) => one.queues);
  const retrying = sum(queues.map((one) => one.retrying));
  const held = sum(overview.outboxes.map(({ backlog }) => backlog?.held));
  const isQueued = queues.some(({ queued }) => queued);
  return retrying > 0 && !isQueued && retrying + held >= countOnTheirWay(overview);
}

function longestWaitMs({ outboxes, callback }: Overview): number {
  const waits = [...outboxes.map(({ backlog }) => backlog), callback?.chased];
  return Math.max(...waits.map((one) => one?.oldestMs ?? 0));
}

function countOnTheirWay({ outboxes, callback }: Overview): number {
  return sum([...outboxes.map(({ backlog }) => backlog?.onTheirWay), callback?.chased?.count]);
}

function verdict(overview: Overview): Finding {
  const { callback } = overview;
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
  const waitMs = longestWaitMs(overview);
  if (waitMs < STUCK_AFTER_MS) return [];
  const { time, outboxes, callback } = overview;
  const outbox = outboxes.find(({ service }) => service === 'order')?.backlog;
  // Callback mode knows only of the orders that it has checked.
  const count = `${callback?.unchecked ? 'At least ' : ''}${counted(countOnTheirWay(overview), 'message')}`;
  const where = whereabouts(overview) || ', with no receipt';
  const href = `/orders?status=${outbox?.pending ? 'pending' : 'sent'}`;
  const [tone, what] = isStuck(overview)
    ? (['bad', 'Stuck'] as const)
    : (['warn', 'Retrying'] as const);
  return [
    {
      key: 'stall',
      tone,
      headline: `${what} since ${clock(Date.parse(time) - waitMs)}, for ${duration(waitMs)}.`,
      detail: `${count} still on the way${where}.`,
      link: outbox?.onTheirWay ? { href, text: 'See orders' } : undefined,
    },
  ];
}

/** Where messages wait, to end a sentence with. Empty if they wait nowhere. */
function whereabouts({ outboxes, subscribers, deadLetters }: Overview): string {
  const queues = subscribers.flatMap((one) => one.queues);
  const at = (count: number | undefined, place: string): string[] =>
    count ? [`${number(count)} ${place}`] : [];
  const where = [
    ...outboxes.flatMap(({ service, backlog }) => at(backlog?.pending, `in ${service}'s outbox`)),
    ...queues.flatMap(({ queue, queued }) => at(queued, `in ${queue}`)),
    ...queues.flatMap(({ queue, retrying }) => at(retrying, `to be retried in ${queue}`)),
    ...at(deadLetters, 'in the dead-letter queue'),
  ];
  return where.length > 0 ? `: ${where.join(', ')}` : '';
}

function pause({ name }: Subscriber): Finding {
  return {
    tone: 'warn',
    headline: `${name} is paused.`,
    detail: 'Its messages wait until a person resumes it.',
    link: { href: '/subscribers', text: 'See subscribers' },
  };
}

function incidentsAt({ service, open, oldestTime }: Overview['incidents'][number]): Finding[] {
  if (!oldestTime) return [];
  const headline = `${counted(open, 'incident')} ${open === 1 ? 'needs' : 'need'} a person.`;
  const detail = `${open === 1 ? 'It' : 'The oldest'} has waited since ${clock(oldestTime)}.`;
  if (service !== 'dlq-worker')
    return [{ tone: 'warn', headline, detail: `${detail} Use the admin routes of ${service}.` }];
  const link = { href: '/incidents', text: 'See incidents' };
  return [{ key: 'incidents', tone: 'warn', headline, detail, link }];
}
