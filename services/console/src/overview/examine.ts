import { z } from 'zod';
import { ask, isConclusive, listOf } from '../ask.ts';
import type { Upstream } from '../upstream.ts';
import { askReadiness, healthOf } from './health.ts';
import { awaited, backlog, type Health, type Outbox, type Overview, running } from './model.ts';

const queues = z.object({ depths: z.record(z.string(), z.int()) });
const group = z.object({ count: z.int(), oldestTime: z.string() });

/** What one service reports. A list is empty if it has no such part, or didn't answer. */
export interface Examined {
  health: Health;
  isComplete: boolean;
  depths: Record<string, number>;
  outboxes: Outbox[];
  awaits: z.infer<typeof awaited>[];
  runs: z.infer<typeof running>[];
  incidents: Overview['incidents'];
}

/** Every service gets the same questions, so the console need not know which parts it has. */
export async function examine(upstream: Upstream): Promise<Examined> {
  const service = upstream.name;
  const [readiness, ...answers] = await Promise.all([
    askReadiness(upstream),
    ask(upstream, '/admin/queues', queues),
    ask(upstream, '/admin/messages/backlog', backlog),
    ask(upstream, '/admin/messages/subscribers', listOf(awaited)),
    ask(upstream, '/admin/subscribers', listOf(running)),
    ask(upstream, '/admin/incidents/summary', listOf(group)),
  ]);
  const [queued, outbox, awaits, runs, { body: groups }] = answers;
  // `order` is drawn also while it is down: the pipeline begins there.
  const hasOutbox = outbox.body || awaits.body || service === 'order';
  return {
    health: healthOf(service, readiness, answers),
    isComplete: answers.every(isConclusive),
    depths: queued.body?.depths ?? {},
    outboxes: hasOutbox ? [{ service, backlog: outbox.body }] : [],
    awaits: awaits.body ?? [],
    runs: runs.body ?? [],
    incidents: groups ? [{ service, ...summed(groups) }] : [],
  };
}

function summed(groups: z.infer<typeof group>[]): { open: number; oldestTime?: string } {
  return {
    open: groups.reduce((sum, { count }) => sum + count, 0),
    oldestTime: groups.map(({ oldestTime }) => oldestTime).sort()[0],
  };
}
