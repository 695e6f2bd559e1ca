import { z } from 'zod';
import { takeEffect } from '../audit/watch-effects.ts';
import { createInbox, createOutbox, defineMessage, type Outbox } from '../toolkit.ts';
import type { Transaction } from '../world/faulty-database.ts';
import type { Process } from '../world/process.ts';
import type { Service } from '../world/service.ts';
import type { Scenario } from './scenario.ts';
import type { Stage } from './stage.ts';

const parcelSchema = z.object({
  subject: z.string(),
  /** How long each handler takes. */
  workMs: z.int(),
  /** The only subscriber that it is for. */
  to: z.enum(['single', 'batch']).optional(),
});

type Parcel = z.infer<typeof parcelSchema>;
type Sender = Service<{ outbox: Outbox<unknown, Transaction> }>;

const parcel = defineMessage({
  type: 'parcel',
  schema: parcelSchema,
  exchange: 'parcel.exchange',
  subject: ({ subject }) => subject,
  subscribers: { single: { queue: 'single.queue' }, batch: { queue: 'batch.queue' } },
});

const messages = [parcel];

/** One sender, and a subscriber of each kind. It uses every feature, and means nothing. */
export const parcels: Scenario = {
  messages,
  start(stage) {
    const sender = stage.addService('sender', (seams, process) => ({
      outbox: createOutbox({
        ...seams,
        ...stage.settings,
        messages,
        alert: (alert) => stage.alert(process, alert),
      }),
    }));
    addSubscribers(stage);
    return {
      use() {
        if (stage.world.chance.oneIn(6)) send(stage, sender);
        resendByHand(stage, sender);
      },
    };
  },
};

function addSubscribers(stage: Stage): void {
  stage.addService('single', (seams, process) => {
    const inbox = createInbox({ ...seams, ...stage.settings });
    inbox.subscribe(parcel, 'single', async (trx, { workMs }, { messageId }) => {
      await takeEffect(trx, 'single', messageId);
      await trx.takeTime(workMs);
      if (handlerThrows(process, messageId)) throw new Error('the handler failed');
    });
    return { inbox };
  });

  stage.addService('batch', (seams, process) => {
    const inbox = createInbox({ ...seams, ...stage.settings });
    inbox.subscribeBatch(parcel, 'batch', async (trx, deliveries) => {
      for (const { messageId, fail } of deliveries) {
        await takeEffect(trx, 'batch', messageId);
        if (!handlerThrows(process, messageId)) continue;
        if (stage.world.chance.oneIn(2)) throw new Error('the whole batch failed');
        fail(new Error('one delivery failed'));
      }
    });
    return { inbox };
  });
}

function handlerThrows({ world, name }: Process, id: string): boolean {
  return world.strikes(name, 'has its handler throw', () => ({ text: id, about: [id] }));
}

class RolledBack extends Error {}

function send({ world: { chance } }: Stage, sender: Sender): void {
  const to = chance.oneIn(8) ? chance.pick(['single', 'batch'] as const) : undefined;
  const payloads = Array.from(
    { length: chance.oneIn(10) ? chance.between(2, 10) : 1 },
    (): Parcel => ({
      subject: chance.pick(['a', 'b', 'c', 'd']),
      workMs: chance.pick([0, 0, 100, 700, 1500]),
      to,
    }),
  );
  const rollsBack = chance.oneIn(10);
  sender.request(async ({ db, parts: { outbox } }) => {
    // The messages of a transaction that the user has opened wait for a sweep.
    const { transaction } = chance.oneIn(5) ? db : outbox;
    await transaction(async (trx) => {
      await outbox.add(trx, parcel, payloads, { to });
      if (rollsBack) throw new RolledBack();
    }).catch((error) => {
      if (!(error instanceof RolledBack)) throw error;
    });
  });
}

function resendByHand({ world, ledger }: Stage, sender: Sender): void {
  const id = world.chance.pick(ledger.fates)?.entry.id;
  if (id && world.strikes('a person', 'resends by hand', () => ({ text: id, about: [id] })))
    sender.request(({ parts }) => parts.outbox.resend(id));
}
