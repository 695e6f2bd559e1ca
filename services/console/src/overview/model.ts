import { z } from 'zod';

export const delivery = z.object({ mode: z.enum(['outbox', 'callback']) });

export const backlog = z.object({
  pending: z.int(),
  sent: z.int(),
  onTheirWay: z.int(),
  oldestMs: z.number(),
});

export const chased = z.object({ count: z.int(), oldestMs: z.number() });

export type Delivery = z.infer<typeof delivery>;

export interface Health {
  name: string;
  /** A degraded service does its job in spite of a problem. One that is not ready can't. */
  state: 'up' | 'degraded' | 'not ready' | 'down';
  /** The dependencies that are down. */
  lacks: { dependency: string; cause: string }[];
  refusesToken: boolean;
}

/** A figure is absent when no service that knows it has answered. */
export interface Overview {
  time: string;
  mode?: Delivery['mode'];
  services: Health[];
  outbox?: z.infer<typeof backlog>;
  /** Present in callback mode, and after it while its orders are still to be checked. */
  callback?: { unchecked?: number; chased?: z.infer<typeof chased> };
  subscribers: { name: string; queue: string; queued?: number; retrying?: number }[];
  deadLetters?: number;
  incidents?: { open: number; oldestTime?: string };
}
