import bearerAuth from '@fastify/bearer-auth';
import type { FastifyInstance } from 'fastify';

/** The OpenAPI security scheme that guarded routes name. */
export const SECURITY_SCHEMES = { token: { type: 'http', scheme: 'bearer' } } as const;

/** Every route of this scope needs one of these bearer tokens. */
export async function requireToken(scope: FastifyInstance, keys: string[]): Promise<void> {
  await scope.register(bearerAuth, {
    keys,
    addHook: false,
    specCompliance: 'rfc6749',
    verifyErrorLogLevel: 'debug',
  });
  if (scope.verifyBearerAuth) scope.addHook('onRequest', scope.verifyBearerAuth);
  scope.addHook('onRoute', (route) => {
    route.schema = { ...route.schema, security: [{ token: [] }] };
  });
}
