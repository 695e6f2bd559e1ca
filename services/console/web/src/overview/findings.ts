import type { Overview } from '#overview';
import { clock, counted, duration, number } from '../words.ts';

/** By default a message that fails all of its runs is an incident well before this. */
export const STUCK_AFTER_MS = 15_000;

export interface Finding {
  tone: 'good' | 'warn' | 'bad';
  headline: string;
  detail: string;
  link?: { href: string; text: string };
}

const WHILE_DOWN: Record<string, string> = {
  order: 'No order can be placed, and nothing leaves the outbox.',
  'dlq-worker': 'Dead letters wait in their queue, and incidents are out of reach.',
  callback: 'Receipts and checks wait in their queues.',
};

/** Whether anything is stuck, and since when. */
export function findingsOf(overview: Overview): Finding[] {
  const findings = [...stall(overview), ...outages(overview), ...incidents(overview)];
  if (findings.length > 0) return findings;
  const { outbox } = overview;
  if (!outbox || !overview.incidents || overview.deadLetters === undefined) {
    const detail = 'Every service is up, but not all of them answered in time.';
    return [{ tone: 'warn', headline: 'Some figures are missing.', detail }];
  }
  const detail =
    outbox.onTheirWay > 0
      ? `${counted(outbox.onTheirWay, 'message')} on the way, and no open incident.`
      : 'No message is waiting, and no incident is open.';
  return [{ tone: 'good', headline: 'Nothing is stuck.', detail }];
}

function stall({ time, outbox, subscribers, deadLetters }: Overview): Finding[] {
  if (!outbox || outbox.oldestMs < STUCK_AFTER_MS) return [];
  const places: [number | undefined, string][] = [
    [outbox.pending, 'the outbox'],
    ...subscribers.map(({ queued, queue }): [number | undefined, string] => [queued, queue]),
    [deadLetters, 'the dead-letter queue'],
  ];
  const where = places.flatMap(([count, place]) => (count ? `${number(count)} in ${place}` : []));
  const since = clock(Date.parse(time) - outbox.oldestMs);
  const waiting = `${counted(outbox.onTheirWay, 'message')} still on the way`;
  return [
    {
      tone: 'bad',
      headline: `Stuck since ${since}, for ${duration(outbox.oldestMs)}.`,
      detail:
        where.length > 0 ? `${waiting}: ${where.join(', ')}.` : `${waiting}, with no receipt.`,
      link: { href: `/orders?status=${outbox.pending ? 'pending' : 'sent'}`, text: 'See orders' },
    },
  ];
}

function outages({ services }: Overview): Finding[] {
  const degraded = services.filter(({ state }) => state === 'degraded');
  // A server that is away is one finding, however many services miss it.
  const byProblem = Map.groupBy(
    degraded.flatMap(({ name, problems }) => problems.map((problem) => ({ name, problem }))),
    ({ problem }) => problem,
  );
  return [
    ...services
      .filter(({ state }) => state === 'down')
      .map(
        ({ name }): Finding => ({
          tone: 'bad',
          headline: `${name} is down.`,
          detail: WHILE_DOWN[name] ?? 'Its messages wait in its queue until it is back.',
        }),
      ),
    ...[...byProblem].map(
      ([problem, its]): Finding => ({
        tone: 'warn',
        headline: `${its.map(({ name }) => name).join(', ')}:`,
        detail: `${problem}.`,
      }),
    ),
  ];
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
