import type { z } from 'zod';
import type { Upstream } from '../upstream.ts';

/** A service that hangs holds up the others' figures for this long. */
export const TIMEOUT_MS = 2000;

/** It never fails. With no answer in time there is no status, and with a strange one no body. */
export async function ask<Body>(
  upstream: Upstream | undefined,
  path: string,
  schema: z.ZodType<Body>,
  timeoutMs = TIMEOUT_MS,
): Promise<{ status?: number; body?: Body; timedOut?: boolean }> {
  if (!upstream) return {};
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const headers = { authorization: `Bearer ${upstream.token}` };
    const response = await fetch(upstream.url + path, { headers, signal });
    return { status: response.status, body: schema.safeParse(await response.json()).data };
  } catch {
    return { timedOut: signal.aborted };
  }
}
