import type { FastifyInstance } from 'fastify';
import { Problem } from './problem.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** fastify's own parser would replace bytes that aren't UTF-8, and refuse a byte order mark. */
export function acceptJsonOnly(app: FastifyInstance): void {
  // Clients such as `curl -d ''` name a type though they send no body.
  app.addHook('onRequest', ({ headers }, _reply, next) => {
    if (headers['content-length'] === '0') delete headers['content-type'];
    next();
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    async (_: unknown, bytes: Buffer) => (bytes.length === 0 ? undefined : parse(decode(bytes))),
  );
}

function decode(bytes: Buffer): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new Problem(400, 'body: must be UTF-8, and holds bytes that are not');
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // V8's message may quote the body, which could hold a card number, so the quote is cut off.
    const cause = (error as SyntaxError).message.replace(/, (\.\.\.)?".*/s, '');
    throw new Problem(400, `body: is not JSON: ${cause}`);
  }
}
