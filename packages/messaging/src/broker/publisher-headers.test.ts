import { expect, test } from 'vitest';
import { readEnvelope, writeHeaders } from './envelope.ts';
import { packPublisherHeaders, unpackPublisherHeaders } from './publisher-headers.ts';

function copyOf(headers) {
  const received = readEnvelope({ headers }, Buffer.alloc(0));
  return writeHeaders({ ...received.headers, publisherHeaders: packPublisherHeaders(received) });
}

test("a publisher's headers outlast copy after copy, and none is copied as a header", () => {
  const own = { 'x-tenant': 'é', CC: ['elsewhere'] };
  const copy = copyOf(copyOf({ ...own, 'x-delivery-count': 1, 'waybill-attempts': 1 }));
  expect(Object.keys(copy)).toEqual(['waybill-attempts', 'waybill-publisher-headers']);
  expect(unpackPublisherHeaders(copy)).toEqual({ ...own, 'waybill-attempts': 1 });
});

test('what is carried stays JSON of at most 4 KiB, however much there is', () => {
  const many = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`h${n}`, '咖']));
  const carried = copyOf({ huge: 'x'.repeat(60_000), ...many })['waybill-publisher-headers'];
  expect(Buffer.byteLength(carried)).toBeLessThanOrEqual(4096);
  expect(JSON.parse(carried)).toMatchObject({ huge: '(too large to keep)', h0: '咖' });
});
