import { describePublish, type Wiretap } from '../world/faulty-link.ts';
import type { Audit } from './audit.ts';

/** Checks each publish and each ack. A resend would mend most of these mistakes, and so hide them. */
export function watchWire({ world, ledger }: Audit): Wiretap {
  return {
    published(route, envelope) {
      const { text, about } = describePublish(route, envelope);
      world.note(`the broker is handed ${text}`, about);
      const { id } = envelope;
      if (id === undefined) return;
      const entry = ledger.entries.get(id);
      if (entry) entry.hasReachedBroker = true;
      else world.fail(`${id} was published, and never committed`, [id]);
    },

    acked(queue, { id = '' }, wasCopied) {
      const subscribers = Object.entries(ledger.entries.get(id)?.message.subscribers ?? {});
      const [subscriber] = subscribers.find(([, its]) => its.queue === queue) ?? [];
      if (subscriber && !wasCopied && ledger.fateOf(id, subscriber)?.effects === 0)
        world.fail(`${subscriber} acked ${id} with no effect committed and no copy confirmed`, [
          id,
        ]);
    },
  };
}
