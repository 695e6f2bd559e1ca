import type { ZodType } from 'zod';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A problem never quotes the body, since it is going to be logged. */
export function readPayload<Payload>(
  schema: ZodType<Payload>,
  body: Buffer,
): { payload: Payload } | { problem: string } {
  let json: unknown;
  try {
    json = JSON.parse(utf8.decode(body));
  } catch {
    return { problem: 'the body is not JSON in UTF-8' };
  }
  const result = schema.safeParse(json);
  if (result.success) return { payload: result.data };
  const issues = result.error.issues.map(
    (one) => `${one.path.join('.') || 'body'}: ${one.message}`,
  );
  return { problem: issues.join('; ') };
}
