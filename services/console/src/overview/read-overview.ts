import { orderCreated } from '@waybill/contracts';
import { z } from 'zod';
import { OTHER_TOKEN, type Upstream } from '../upstream.ts';
import { backlog, type Health, type Overview } from './model.ts';

/** A service that hangs holds up the others' figures for this long. */
const TIMEOUT_MS = 2000;
const DEAD_QUEUE = 'dead.direct.queue';

const readiness = z.object({
  dependencies: z.record(z.string(), z.object({ state: z.string(), cause: z.string().optional() })),
});
const queues = z.object({ depths: z.record(z.string(), z.int()) });
const summary = z.object({ items: z.array(z.object({ count: z.int(), oldestTime: z.string() })) });

/** Asks every service at once. It never fails: what can't be learnt is left out. */
export async function readOverview(upstreams: Upstream[]): Promise<Overview> {
  const named = (name: string): Upstream | undefined => upstreams.find((one) => one.name === name);
  const [services, outbox, groups] = await Promise.all([
    Promise.all(upstreams.map(examine)),
    ask(named('order'), '/admin/messages/backlog', backlog),
    ask(named('dlq-worker'), '/admin/incidents/summary', summary),
  ]);
  const depths = new Map(services.flatMap((service) => Object.entries(service.depths ?? {})));

  return {
    time: new Date().toISOString(),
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

async function examine(
  upstream: Upstream,
): Promise<{ health: Health; depths?: Record<string, number> }> {
  const { name } = upstream;
  const [ready, queued] = await Promise.all([
    ask(upstream, '/readyz', readiness),
    ask(upstream, '/admin/queues', queues),
  ]);
  if (!ready.body) return { health: { name, state: 'down', problems: ['does not answer'] } };
  const problems = Object.entries(ready.body.dependencies)
    .filter(([, { state }]) => state !== 'up')
    .map(([server, { cause }]) => `can't use ${server} (${cause})`);
  if (queued.status === 401) problems.push(OTHER_TOKEN);
  const state = problems.length > 0 ? 'degraded' : 'up';
  return { health: { name, state, problems }, depths: queued.body?.depths };
}

async function ask<Body>(
  upstream: Upstream | undefined,
  path: string,
  schema: z.ZodType<Body>,
): Promise<{ status?: number; body?: Body }> {
  if (!upstream) return {};
  try {
    const response = await fetch(upstream.url + path, {
      headers: { authorization: `Bearer ${upstream.token}` },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { status: response.status, body: schema.safeParse(await response.json()).data };
  } catch {
    return {};
  }
}
