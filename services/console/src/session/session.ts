import { hash, timingSafeEqual } from 'node:crypto';
import { Problem, problems, type Routes } from '@waybill/runtime';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';

// A session is its own end time, signed with the admin token. So the cookie doesn't hold the token,
// any replica can check it, and a new token ends all sessions.

const COOKIE = 'waybill_session';
const LIFETIME_SECONDS = 12 * 3600;
const SCOPE = { path: '/api', httpOnly: true, sameSite: 'strict' } as const;
const WRONG_TOKENS = { max: 10, timeWindow: 60_000 };

function hasSession(request: FastifyRequest): boolean {
  const { valid, value } = request.unsignCookie(request.cookies[COOKIE] ?? '');
  return valid && Number(value) > Date.now();
}

export async function requireSession(request: FastifyRequest): Promise<void> {
  if (!hasSession(request)) throw new Problem(401, 'cookie: sign in first');
}

function isSame(one: string, other: string): boolean {
  return timingSafeEqual(hash('sha256', one, 'buffer'), hash('sha256', other, 'buffer'));
}

export function sessionRoutes(token: string): Routes {
  const session = z.object({ signedIn: z.boolean() });
  return (app) => {
    const countTry = app.createRateLimit(WRONG_TOKENS);

    app.get(
      '/api/session',
      { schema: { summary: 'Whether this browser is signed in', response: { 200: session } } },
      async (request) => ({ signedIn: hasSession(request) }),
    );

    app.post(
      '/api/session',
      {
        schema: {
          summary: 'Sign in with the admin token',
          body: z.strictObject({ token: z.string().trim() }),
          response: {
            200: session,
            ...problems({ 401: 'Wrong token', 429: 'Too many wrong tokens' }),
          },
        },
      },
      async (request, reply) => {
        const { body, headers } = request;
        // The limit comes before the comparison, or the answer would still tell a right guess.
        const tries = await countTry(request);
        if (!tries.isAllowed && tries.isExceeded) {
          reply.header('retry-after', tries.ttlInSeconds);
          throw new Problem(429, `Too many wrong tokens. Try again in ${tries.ttlInSeconds} s.`);
        }
        if (!isSame(body.token, token)) throw new Problem(401, 'That is not the admin token.');
        await countTry(request, { refund: true });
        reply.setCookie(COOKIE, String(Date.now() + LIFETIME_SECONDS * 1000), {
          ...SCOPE,
          signed: true,
          maxAge: LIFETIME_SECONDS,
          // Behind a proxy that ends TLS, only the browser knows the scheme.
          secure: headers.origin?.startsWith('https:') ?? false,
        });
        return { signedIn: true };
      },
    );

    app.delete(
      '/api/session',
      { schema: { summary: 'Sign out', response: { 200: session } } },
      async (_, reply) => {
        reply.clearCookie(COOKIE, SCOPE);
        return { signedIn: false };
      },
    );
  };
}
