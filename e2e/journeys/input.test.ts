import { expect, test } from 'vitest';
import { dispatch, newOrder, order, points, unique } from './api.ts';

test.each([
  ['Chinese', '两杯咖啡，不加糖'],
  ['emoji', '☕👨‍👩‍👧'],
  ['NUL and control characters', 'a\0b\r\n\t\x1a'],
  ['spaces around it', '  two coffees '],
  ['quotes and markup', `'); drop table order_info; -- \\ ? <b>"`],
  ['10,000 characters outside the basic plane', '😀'.repeat(10_000)],
  ['10,000 NULs', '\0'.repeat(10_000)],
])('content with %s comes back exactly', async (_, orderContent) => {
  const sent = newOrder({ orderContent });
  expect((await order.post('/orders', sent)).status).toBe(201);
  expect((await order.get(`/orders/${sent.orderId}`)).orderContent).toBe(orderContent);
  await expect
    .poll(async () => (await dispatch.get(`/dispatches/${sent.orderId}`)).orderContent)
    .toBe(orderContent);
});

test('letter case and accents count in ids', async () => {
  const tail = unique('');
  const users = [`e${tail}`, `E${tail}`, `é${tail}`, `${'😀'.repeat(50)}${tail}`];
  const orders = users.map((userId, n) => newOrder({ userId, orderId: `${'aAbB'[n]}${tail}` }));
  for (const one of orders) expect((await order.post('/orders', one)).status).toBe(201);
  for (const userId of users) {
    await expect
      .poll(() => points.get(`/points/${encodeURIComponent(userId)}`))
      .toEqual({ userId, points: 10 });
  }
});

test('what people type is tidied', async () => {
  const id = Math.floor(Math.random() * 2 ** 52);
  const body = { orderId: id, userId: 7, orderContent: 'tea', zone: ' North ', createTime: 'then' };
  const answer = await order.post(
    '/orders',
    `\uFEFF${JSON.stringify(body, null, 2).replaceAll('\n', '\r\n')}`,
    { 'content-type': 'Application/JSON; charset=UTF-8' },
  );
  expect(answer).toMatchObject({
    status: 201,
    body: { orderId: String(id), userId: '7', zone: 'north' },
  });
  expect(Date.parse(answer.body.createTime)).not.toBeNaN();

  const bare = await order.post('/orders', {
    orderId: null,
    userId: ' u 7\t',
    orderContent: 'tea',
    zone: null,
  });
  expect(bare.body).toMatchObject({ orderId: expect.any(String), userId: 'u 7', zone: 'central' });
});

test.each([
  [{ orderId: '' }, /^orderId: must be 1 to 64/],
  [{ orderId: '-a' }, /^orderId: .*starting with a letter or digit/],
  [{ orderId: 'a b' }, /^orderId: .*no spaces/],
  [{ orderId: 'a\n' }, /^orderId: /],
  [{ orderId: 'a'.repeat(65) }, /^orderId: /],
  [{ orderId: 2 ** 53 }, /^orderId: .*quote it/],
  [{ orderId: 1.5 }, /^orderId: .*quote it/],
  [{ orderID: 'a' }, /orderID/],
  [{ userId: undefined }, /^userId: is required/],
  [{ userId: '   ' }, /^userId: must have 1 to 64/],
  [{ userId: 'x'.repeat(65) }, /^userId: must have 1 to 64/],
  [{ userId: 'a\0b' }, /^userId: .*control/],
  [{ userId: 2 ** 60 }, /^userId: .*quote it/],
  [{ orderContent: '' }, /^orderContent: must have 1 to 10000/],
  [{ orderContent: null }, /^orderContent: must be a string/],
  [{ orderContent: 7 }, /^orderContent: must be a string/],
  [{ orderContent: 'x'.repeat(10_001) }, /^orderContent: must have 1 to 10000/],
  [{ orderContent: 'a\ud800' }, /^orderContent: .*lone surrogate/],
  [{ zone: ' ' }, /^zone: must have 1 to 32/],
  [{ zone: 'z'.repeat(33) }, /^zone: must have 1 to 32/],
])('refusal %#: names its field, and stores nothing', async (fields, detail) => {
  const good = newOrder();
  const answer = await order.post('/orders', { ...good, ...fields });
  expect(answer.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect(answer).toMatchObject({
    status: 400,
    body: { status: 400, detail: expect.stringMatching(detail) },
  });
  expect((await order.get(`/orders/${good.orderId}`)).status).toBe(404);
  expect((await order.get(`/orders?userId=${good.userId}`)).items).toEqual([]);
});

test.each([
  ['cut off', '{"userId": "u', {}, 400, /^body: is not JSON/],
  ['empty', '', {}, 400, /^body: must be a JSON object/],
  ['a list', '[]', {}, 400, /^body: must be a JSON object/],
  [
    'not UTF-8',
    Buffer.from('{"userId":"u","orderContent":"caf\xe9"}', 'latin1'),
    {},
    400,
    /^body: must be UTF-8/,
  ],
  [
    'over 256 KiB',
    `{"userId":"u","orderContent":"x"}${' '.repeat(256 * 1024)}`,
    {},
    413,
    /^body: .*262144 bytes/,
  ],
  [
    'sent by a bare curl -d',
    '{}',
    { 'content-type': 'application/x-www-form-urlencoded' },
    415,
    /Content-Type: application\/json/,
  ],
])('a body that is %s is refused with the cause', async (_, body, headers, status, detail) => {
  expect(await order.post('/orders', body, headers)).toMatchObject({
    status,
    body: { status, detail: expect.stringMatching(detail) },
  });
});
