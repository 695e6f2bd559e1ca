import { MESSAGE_STATUSES } from '../toolkit.ts';
import type { Watch } from '../world/database-server.ts';
import type { Audit } from './audit.ts';
import type { Entry, Fate } from './ledger.ts';

interface Row {
  message_id: string;
  type: string;
  content: string;
  status: number;
  subscribers: string;
}

type Waits = Record<string, { state: Fate['wait']; resends?: number; giveUps?: number }>;

/** Checks what a sender believes, at each of its commits. */
export function watchOutbox(audit: Audit): Watch<Row> {
  const { world, ledger } = audit;
  return {
    table: 'outbox',
    columns: ['message_id', 'type', 'content', 'status', 'subscribers'],
    written(row) {
      const entry = ledger.entries.get(row.message_id) ?? openEntry(audit, row);
      const waits: Waits = JSON.parse(row.subscribers);
      for (const fate of entry.fates.values()) {
        const wait = waits[fate.subscriber];
        if (wait) checkWait(audit, fate, wait);
        else world.fail(`${entry.id} is not awaited from ${fate.subscriber}`, [entry.id]);
      }
      checkStatus(audit, entry, MESSAGE_STATUSES[row.status] ?? 'pending');
    },
    deleted({ message_id: id }) {
      const entry = ledger.entries.get(id);
      if (!entry) return;
      entry.isCleanedUp = true;
      world.note(`the sender deletes ${id}`, [id]);
      if (entry.status !== 'completed' && entry.status !== 'discarded')
        world.fail(`${id} was deleted while it was ${entry.status}`, [id]);
    },
  };
}

function openEntry({ world, ledger, messages }: Audit, row: Row): Entry {
  const { message_id: id, type, content } = row;
  const message = messages.find((one) => one.type === type);
  if (!message) throw new Error(`the catalogue has no ${type}`);
  const { to } = JSON.parse(content);
  world.note(`${id} is committed: ${type} ${content}`, [id]);
  return ledger.open(id, message, to ? [to] : Object.keys(message.subscribers));
}

function checkWait({ world }: Audit, fate: Fate, wait: Waits[string]): void {
  const { entry, subscriber } = fate;
  const fail = (text: string): void => world.fail(`${entry.id} ${text}`, [entry.id]);
  if (world.isCalm && (wait.resends || wait.giveUps))
    fail(`was sent to ${subscriber} again, in a run with no fault`);
  if (wait.state === fate.wait) return;

  world.note(`the sender has ${entry.id} as ${wait.state} at ${subscriber}`, [entry.id]);
  if (fate.wait === 'handled') fail(`was handled by ${subscriber}, and is now ${wait.state}`);
  if (wait.state === 'handled' && fate.effects === 0)
    fail(`counts as handled by ${subscriber}, where it has had no effect`);
  if (wait.state === 'discarded' && !fate.wasDiscarded)
    fail(`counts as discarded at ${subscriber}, though nobody discarded it`);
  fate.wait = wait.state;
}

function checkStatus({ world }: Audit, entry: Entry, status: Entry['status']): void {
  const { id, fates } = entry;
  const fail = (text: string): void => world.fail(`${id} ${text}`, [id]);
  if (status === entry.status) return;

  world.note(`the sender marks ${id} as ${status}`, [id]);
  if (entry.status === 'completed') fail(`was completed, and is now ${status}`);
  if (!entry.hasReachedBroker) fail(`is ${status}, and has never reached the broker`);
  if (status === 'completed' && fates.values().some(({ effects }) => effects === 0))
    fail('is completed, and has not been handled by every subscriber');
  entry.status = status;
}
