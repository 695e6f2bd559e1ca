import { z } from 'zod';

export const delivery = z.object({ mode: z.enum(['outbox', 'callback']) });

export const backlog = z.object({
  pending: z.int(),
  sent: z.int(),
  onTheirWay: z.int(),
  held: z.int().optional(),
  oldestMs: z.number(),
  redelivering: z.int().default(0),
});

export const chased = z.object({ count: z.int(), oldestMs: z.number() });

/** A subscriber, as an outbox awaits it. */
export const awaited = z.object({
  type: z.string(),
  subscriber: z.string(),
  queue: z.string(),
  registered: z.boolean(),
});

/** A subscriber, as its own inbox runs it. */
export const running = z.object({
  subscriber: z.string(),
  paused: z.boolean(),
  queues: z.array(z.object({ type: z.string(), queue: z.string() })),
});

export type Delivery = z.infer<typeof delivery>;

export interface Health {
  name: string;
  /** A degraded service does its job in spite of a problem. One that is not ready can't. */
  state: 'up' | 'degraded' | 'not ready' | 'down';
  /** The dependencies that are down. */
  lacks: { dependency: string; cause: string }[];
  /** What else is wrong, in words that follow its name. */
  problem?: string;
}

export interface Outbox {
  service: string;
  backlog?: z.infer<typeof backlog>;
}

export interface Queue {
  queue: string;
  type: string;
  /** The service whose outbox awaits the subscriber, and whether that is because it registered. */
  sender?: string;
  registered?: boolean;
  queued?: number;
  retrying?: number;
}

export interface Subscriber {
  name: string;
  /** Absent if it is awaited, but no service says that it runs it. */
  service?: string;
  state: Health['state'] | 'paused' | 'unknown';
  queues: Queue[];
}

/** A figure is absent when no service that knows it has answered. */
export interface Overview {
  time: string;
  /** Whether every service has answered every question. */
  isComplete: boolean;
  mode?: Delivery['mode'];
  services: Health[];
  outboxes: Outbox[];
  /** Present in callback mode, and after it while its orders are still to be checked. */
  callback?: { unchecked?: number; chased?: z.infer<typeof chased> };
  subscribers: Subscriber[];
  deadLetters?: number;
  /** For each service that keeps incidents. */
  incidents: { service: string; open: number; oldestTime?: string }[];
}
