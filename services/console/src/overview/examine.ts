import { z } from 'zod';
import type { Upstream } from '../upstream.ts';
import { ask, TIMEOUT_MS } from './ask.ts';
import type { Health } from './model.ts';

/** Longer than for `/healthz`, so that a process that is merely slow doesn't get MySQL blamed. */
const READY_TIMEOUT_MS = TIMEOUT_MS + 1000;

const readiness = z.object({
  ready: z.boolean(),
  dependencies: z.record(z.string(), z.object({ state: z.string(), cause: z.string().optional() })),
});
const queues = z.object({ depths: z.record(z.string(), z.int()) });

/** The database is all that `/readyz` waits for, and it may wait much longer than the console. */
const WAITING_FOR_MYSQL: z.infer<typeof readiness> = {
  ready: false,
  dependencies: { mysql: { state: 'down', cause: `no answer in ${READY_TIMEOUT_MS / 1000} s` } },
};

export interface Examined {
  health: Health;
  depths?: Record<string, number>;
}

export async function examine(upstream: Upstream): Promise<Examined> {
  const [alive, ready, queued] = await Promise.all([
    ask(upstream, '/healthz', z.object({ alive: z.literal(true) })),
    ask(upstream, '/readyz', readiness, READY_TIMEOUT_MS),
    ask(upstream, '/admin/queues', queues),
  ]);
  const report = alive.body && ready.timedOut ? WAITING_FOR_MYSQL : ready.body;
  const lacks = Object.entries(report?.dependencies ?? {})
    .filter(([, { state }]) => state !== 'up')
    .map(([dependency, { cause = 'unknown' }]) => ({ dependency, cause }));
  const refusesToken = queued.status === 401;
  const state = stateOf(report, lacks.length > 0 || refusesToken);
  return {
    health: { name: upstream.name, state, lacks, refusesToken },
    depths: queued.body?.depths,
  };
}

function stateOf(report: { ready: boolean } | undefined, hasProblem: boolean): Health['state'] {
  if (!report) return 'down';
  if (!report.ready) return 'not ready';
  return hasProblem ? 'degraded' : 'up';
}
