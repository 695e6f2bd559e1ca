import { Problem } from '@waybill/runtime';
import type { FastifyRequest } from 'fastify';

/**
 * `SameSite` alone is not enough: to a browser, every other port of this host is the same site.
 * Browsers send `Sec-Fetch-Site` only over TLS and to loopback, and `Origin` with every write.
 */
export async function refuseOtherOrigins({ headers }: FastifyRequest): Promise<void> {
  const { origin, host, 'sec-fetch-site': site } = headers;
  const isOwn = site
    ? site === 'same-origin' || site === 'none'
    : origin === undefined || URL.parse(origin)?.host === host;
  if (!isOwn) throw new Problem(403, "origin: only the console's own page may call this");
}
