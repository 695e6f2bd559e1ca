import { orderCreated } from '@waybill/contracts';
import { z } from 'zod';
import type { Upstream } from '../upstream.ts';
import { ask } from './ask.ts';
import { type Examined, examine } from './examine.ts';
import { backlog, chased, delivery, type Overview } from './model.ts';

const DEAD_QUEUE = 'dead.direct.queue';

const summary = z.object({ items: z.array(z.object({ count: z.int(), oldestTime: z.string() })) });
const reconciler = z.object({ unreconciled: z.int() });

/** Asks every service at once. It never fails: what can't be learnt is left out. */
export async function readOverview(upstreams: Upstream[]): Promise<Overview> {
  const named = (name: string): Upstream | undefined => upstreams.find((one) => one.name === name);
  const [always, { examined, ...ofMode }, outbox, groups] = await Promise.all([
    Promise.all(upstreams.filter(({ name }) => name !== 'callback').map(examine)),
    readMode(named('order'), named('callback')),
    ask(named('order'), '/admin/messages/backlog', backlog),
    ask(named('dlq-worker'), '/admin/incidents/summary', summary),
  ]);
  const services = examined ? [...always, examined] : always;
  const depths = new Map(services.flatMap((service) => Object.entries(service.depths ?? {})));

  return {
    time: new Date().toISOString(),
    ...ofMode,
    services: services.map((service) => service.health),
    outbox: outbox.body,
    subscribers: Object.entries(orderCreated.subscribers).map(([name, { queue }]) => ({
      name,
      queue,
      queued: depths.get(queue),
      retrying: [...depths].find(([one]) => one.startsWith(`${queue}.delay.`))?.[1],
    })),
    deadLetters: depths.get(DEAD_QUEUE),
    incidents: groups.body && {
      open: groups.body.items.reduce((sum, group) => sum + group.count, 0),
      oldestTime: groups.body.items.map((group) => group.oldestTime).sort()[0],
    },
  };
}

/** `callback` is asked only while `order` needs it. At other times it is right that none runs. */
async function readMode(
  order: Upstream | undefined,
  callback: Upstream | undefined,
): Promise<Pick<Overview, 'mode' | 'callback'> & { examined?: Examined }> {
  const unchecked = ask(order, '/admin/reconciler', reconciler).then(
    ({ body }) => body?.unreconciled,
  );
  const mode = (await ask(order, '/admin/mode', delivery)).body?.mode;
  if (!callback || (mode !== 'callback' && !(await unchecked))) return { mode };

  const [examined, missing] = await Promise.all([
    examine(callback),
    ask(callback, '/admin/backlog', chased),
  ]);
  return { mode, examined, callback: { unchecked: await unchecked, chased: missing.body } };
}
