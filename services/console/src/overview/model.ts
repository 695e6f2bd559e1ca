import { z } from 'zod';

export const backlog = z.object({
  pending: z.int(),
  sent: z.int(),
  onTheirWay: z.int(),
  oldestMs: z.number(),
});

export interface Health {
  name: string;
  /** A degraded service answers, but has problems. */
  state: 'up' | 'degraded' | 'down';
  problems: string[];
}

/** A figure is absent when no service that knows it has answered. */
export interface Overview {
  time: string;
  services: Health[];
  outbox?: z.infer<typeof backlog>;
  subscribers: { name: string; queue: string; queued?: number; retrying?: number }[];
  deadLetters?: number;
  incidents?: { open: number; oldestTime?: string };
}
