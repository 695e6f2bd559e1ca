import replyFrom from '@fastify/reply-from';
import { Problem } from '@waybill/runtime';
import type { FastifyInstance } from 'fastify';
import { OTHER_TOKEN, type Upstream } from './upstream.ts';

const READ_TIMEOUT_MS = 6000;
/** An action on tens of thousands of incidents takes a while. */
const WRITE_TIMEOUT_MS = 120_000;

const PASSED_BACK = ['content-type', 'content-disposition'];

/** Passes `/api/NAME/…` on to that service, with the admin token in the place of the cookie. */
export async function passOn(app: FastifyInstance, upstreams: Upstream[]): Promise<void> {
  await app.register(replyFrom, { disableRequestLogging: true, disableCache: true });

  for (const { name, url, token } of upstreams) {
    app.route({
      method: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      url: `/api/${name}/*`,
      schema: { hide: true },
      // The plugin warns of each failure, and an open page asks again every few seconds.
      logLevel: 'error',
      handler: (request, reply) =>
        reply.from(url + request.url.replace(/^\/[^/]+\/[^/]+|\?.*/g, ''), {
          timeout: request.method === 'GET' ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS,
          retryDelay: () => null,
          rewriteRequestHeaders: (_, headers) => ({
            authorization: `Bearer ${token}`,
            'content-type': headers['content-type'],
          }),
          rewriteHeaders: (headers) =>
            Object.fromEntries(
              Object.entries(headers).filter(([name]) => PASSED_BACK.includes(name)),
            ),
          onError: () => reply.send(new Problem(502, `${name} does not answer`)),
          onResponse(_request, _reply, { statusCode, stream }) {
            if (statusCode !== 401) return void reply.send(stream);
            // To the page a 401 means that its own session is over.
            stream.resume();
            reply.send(new Problem(502, `${name} ${OTHER_TOKEN}`));
          },
        }),
    });
  }
}
