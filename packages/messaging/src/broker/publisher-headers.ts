import type { Received } from './envelope.ts';

// A header that the publisher has added is never copied as a header, since the broker might act on
// it. So that a person can still see it in an incident, it travels inside one text of bounded size.

type RawHeaders = Received['rawHeaders'];

const CARRIER = 'waybill-publisher-headers';
const MAX_CARRIED_BYTES = 4096;
const MAX_DEPTH = 8;

/** What Waybill and the broker set. */
const NOT_THE_PUBLISHERS =
  /^(waybill-|traceparent$|x-death$|x-(first|last)-death-|x-(delivery|acquired)-count$)/;

/** What a copy of this delivery has to carry. A value that doesn't fit is replaced by a remark. */
export function packPublisherHeaders({ headers, rawHeaders }: Received): string | undefined {
  if (headers.publisherHeaders) return headers.publisherHeaders;
  const fields: string[] = [];
  let room = MAX_CARRIED_BYTES - 1;
  for (const [name, value] of Object.entries(rawHeaders)) {
    if (NOT_THE_PUBLISHERS.test(name)) continue;
    const field = [value, '(too large to keep)']
      .map((one) => headersAsJson({ [name]: one }).slice(1, -1))
      .find((one) => Buffer.byteLength(one) < room);
    if (!field) continue;
    fields.push(field);
    room -= Buffer.byteLength(field) + 1;
  }
  return fields.length === 0 ? undefined : `{${fields.join(',')}}`;
}

/** The headers of a copy, with the publisher's in place of the text that carried them. */
export function unpackPublisherHeaders(rawHeaders: RawHeaders): RawHeaders {
  const { [CARRIER]: carried, ...others } = rawHeaders;
  try {
    return { ...JSON.parse(String(carried)), ...others };
  } catch {
    return rawHeaders;
  }
}

/** Headers as JSON, whatever they hold: bytes become base64, and bottomless nesting is cut. */
export function headersAsJson(rawHeaders: RawHeaders): string {
  const plain = (value: unknown, depth: number): unknown => {
    if (Buffer.isBuffer(value)) return value.toString('base64');
    if (typeof value !== 'object' || value === null) return value;
    if (depth === MAX_DEPTH) return '(nested too deeply)';
    if (Array.isArray(value)) return value.map((item) => plain(item, depth + 1));
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, plain(item, depth + 1)]),
    );
  };
  return JSON.stringify(plain(rawHeaders, 0));
}
