import type { Event } from '../world/world.ts';
import type { Audit } from './audit.ts';
import type { Fate } from './ledger.ts';

export type Unsettled = Omit<Event, 'at'>;

/** What has to hold some time after the faults have ended. Answers the first thing that doesn't. */
export function findUnsettled({ world, ledger }: Audit): Unsettled | undefined {
  for (const fate of ledger.fates) {
    const problem = problemOf(fate);
    const { id } = fate.entry;
    if (problem) return { text: `${id} at ${fate.subscriber} ${problem}`, about: [id] };
  }
  for (const { name, ready, consumers } of world.broker.queues.values()) {
    if (ready.length > 0 || consumers.some(({ unacked }) => unacked.size > 0))
      return { text: `the queue ${name} is not empty` };
  }
  return undefined;
}

function problemOf(fate: Fate): string | undefined {
  const { entry, effects, wait, incident, wasDiscarded, needsAlert } = fate;
  const status = incident?.status;
  if (status === 'replaying') return 'is still being replayed';
  if (status === 'open' && needsAlert) return 'is an incident that nobody was alerted to';
  if (effects === 0 && !incident && !wasDiscarded) return 'is neither handled nor an incident';

  // A sender that has cleaned up its row has no opinion, and a worker's closed incident may be gone.
  if (entry.isCleanedUp) return undefined;
  const agreeing = { open: ['parked'], resolved: ['handled'], discarded: ['discarded'] };
  if ((status ? agreeing[status] : ['handled', 'discarded']).includes(wait)) return undefined;
  return `is ${wait} for the sender, and ${status ?? 'no incident'} for the worker`;
}

export function findOpenIncident({ ledger }: Audit): Unsettled | undefined {
  const fate = ledger.fates.find(({ incident }) => incident?.status === 'open');
  if (!fate) return undefined;
  const { id } = fate.entry;
  return {
    text: `${id} at ${fate.subscriber} is an incident that no replay resolves`,
    about: [id],
  };
}
