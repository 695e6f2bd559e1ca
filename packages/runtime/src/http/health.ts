import { Gauge, type Registry } from 'prom-client';
import { z } from 'zod';
import type { Routes } from './app.ts';

export interface Dependency {
  /** Why it can't be used just now, or undefined if it can. */
  problem(): string | undefined | Promise<string | undefined>;
}

export interface Dependencies {
  /** The service is ready only while all of these are up. */
  needs: Record<string, Dependency>;
  /** These are reported, but the service does its job without them. */
  uses?: Record<string, Dependency>;
  /** While one of its subscribers is blocked, the inbox is listed and the service is not ready. */
  inbox?: Dependency;
}

const readiness = z.object({
  ready: z.boolean(),
  dependencies: z.record(
    z.string(),
    z.object({ state: z.enum(['up', 'down']), cause: z.string().optional() }),
  ),
});

async function check({ uses, inbox, ...rest }: Dependencies): Promise<z.infer<typeof readiness>> {
  const needs = inbox && (await inbox.problem()) ? { ...rest.needs, inbox } : rest.needs;
  const checks = Object.entries({ ...needs, ...uses }).map(async ([name, dependency]) => {
    const cause = await dependency.problem();
    return [name, { state: cause === undefined ? 'up' : 'down', cause }] as const;
  });
  const dependencies = Object.fromEntries(await Promise.all(checks));
  return {
    ready: Object.keys(needs).every((name) => dependencies[name]?.state === 'up'),
    dependencies,
  };
}

export function healthRoutes(dependencies: Dependencies, registry: Registry): Routes {
  const gauge: Gauge = new Gauge({
    name: 'waybill_dependency_up',
    help: 'Whether a server can be used',
    labelNames: ['dependency'],
    registers: [registry],
    async collect() {
      const states = Object.entries((await check(dependencies)).dependencies);
      gauge.reset();
      for (const [dependency, { state }] of states) {
        gauge.set({ dependency }, Number(state === 'up'));
      }
    },
  });

  return (app) => {
    const tags = ['health'];
    app.get(
      '/healthz',
      {
        schema: {
          tags,
          summary: 'The process lives',
          response: { 200: z.object({ alive: z.boolean() }) },
        },
      },
      async () => ({ alive: true }),
    );

    app.get(
      '/readyz',
      {
        schema: {
          tags,
          summary: 'Whether the service can do its job',
          response: { 200: readiness, 503: readiness },
        },
      },
      async (_, reply) => {
        const result = await check(dependencies);
        return reply.code(result.ready ? 200 : 503).send(result);
      },
    );

    app.get('/metrics', { schema: { tags, summary: 'Metrics for Prometheus' } }, async (_, reply) =>
      reply.type(registry.contentType).send(await registry.metrics()),
    );
  };
}
