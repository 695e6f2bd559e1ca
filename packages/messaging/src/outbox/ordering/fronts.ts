import type { Front } from '../../protocol/gate.ts';
import { type Head, type Line, readHeads } from '../store/lines.ts';
import type { OutboxStore } from '../store/store.ts';
import { parseWaits } from '../stored-waits.ts';

export interface Fronts {
  of(line: Line): Front | undefined;
  /** The messages that stand first in a line, and are still held there. */
  heldIds: string[];
  /** Entries of messages that are handled or gone. */
  stale: Head[];
}

/** Finds out who stands at the front of each of these lines. */
export async function readFronts(store: OutboxStore, lines: Line[]): Promise<Fronts> {
  const fronts = new Map<string, Front>();
  const heldIds: string[] = [];
  const stale = new Map<string, Head>();
  let open = [...new Map(lines.map((line) => [keyOf(line), line])).values()];

  for (let count = 1; open.length > 0; count *= 8) {
    const headsByLine = Map.groupBy(await readHeads(store, open, count), keyOf);
    open = open.filter((line) => {
      const heads = headsByLine.get(keyOf(line)) ?? [];
      const front: Front = {};
      for (const head of heads) {
        const wait = parseWaits(head.subscribers ?? '{}')[line.subscriber];
        // A row that is gone counts as handled. An entry can outlive its wait during an upgrade,
        // when a replica that knows nothing of lines records the receipt.
        if (!wait || wait.state === 'handled')
          stale.set(`${head.position} ${head.message_id} ${keyOf(line)}`, head);
        else if (wait.state === 'discarded') front.discarded ??= head;
        else {
          front.first = head;
          if (wait.held) heldIds.push(head.message_id);
          break;
        }
      }
      fronts.set(keyOf(line), front);
      return !front.first && heads.length === count;
    });
  }
  return { of: (line) => fronts.get(keyOf(line)), heldIds, stale: [...stale.values()] };
}

function keyOf({ subscriber, subject }: Line): string {
  return `${subscriber} ${subject}`;
}
