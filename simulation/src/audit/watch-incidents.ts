import type { IncidentStatus } from '../toolkit.ts';
import type { Watch } from '../world/database-server.ts';
import type { Audit } from './audit.ts';

interface Row {
  id: number;
  message_id: string;
  subscriber: string;
  status: IncidentStatus;
  reason: string;
  replay_forced: number;
}

/** Checks what the worker believes, at each of its commits. */
export function watchIncidents({ world, ledger }: Audit): Watch<Row> {
  return {
    table: 'incident',
    columns: ['id', 'message_id', 'subscriber', 'status', 'reason', 'replay_forced'],
    written({ message_id: id, subscriber, replay_forced, ...incident }) {
      const fail = (text: string): void =>
        world.fail(`the incident of ${id} at ${subscriber} ${text}`, [id]);
      const fate = ledger.fateOf(id, subscriber);
      if (!fate) return fail('is of no message that was committed for it');
      const [before, { status, reason }] = [fate.incident?.status, incident];
      fate.incident = incident;
      fate.wasForced ||= replay_forced === 1;
      fate.wasDiscarded ||= status === 'discarded';
      if (status === before) return;

      world.note(`the incident of ${id} at ${subscriber} is ${status} (${reason})`, [id]);
      fate.needsAlert = status === 'open' && before !== 'discarded';
      if (world.isCalm) fail('opened in a run with no fault');
      if (before === 'resolved') fail(`was resolved, and is now ${status}`);
      if (status === 'resolved' && fate.effects === 0) fail('is resolved, with no effect');
    },
    deleted({ message_id: id, subscriber, status }) {
      const fate = ledger.fateOf(id, subscriber);
      if (fate) fate.incident = undefined;
      world.note(`the worker deletes the incident of ${id} at ${subscriber}`, [id]);
      if (status === 'open' || status === 'replaying')
        world.fail(`the incident of ${id} at ${subscriber} was deleted while ${status}`, [id]);
    },
  };
}
