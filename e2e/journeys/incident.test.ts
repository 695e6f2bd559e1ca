import { expect, test } from 'vitest';
import { dispatch, newOrder, order, points, tracked, unique, worker } from './api.ts';

async function failingOrder() {
  const sent = newOrder({ zone: unique('z') });
  await order.post('/orders', sent);
  const delivery = async () => (await order.get(`/orders/${sent.orderId}`)).delivery;
  const incidents = async () =>
    (await worker.get(`/admin/incidents?subject=${sent.orderId}`)).items;
  await expect.poll(incidents).toHaveLength(1);
  const [incident] = await incidents();
  return { sent, delivery, incident, path: `/admin/incidents/${incident.id}` };
}

test('an order without a courier becomes an incident, and a replay after the fix completes it', async () => {
  const { sent, delivery, incident, path } = await failingOrder();
  expect(incident).toMatchObject({
    subject: sent.orderId,
    type: 'order.created',
    subscriber: 'dispatch',
    status: 'open',
    reason: 'handler_failed',
    errorCode: 'no_courier',
    error: expect.stringContaining(sent.zone),
    attempts: 4,
  });
  await expect.poll(delivery).toEqual(
    tracked({
      status: 'failed',
      messageId: incident.messageId,
      subscribers: { dispatch: 'parked', points: 'handled' },
    }),
  );

  expect((await worker.post(`${path}/replay`)).status).toBe(200);
  await expect
    .poll(() => worker.get(path))
    .toMatchObject({ status: 'open', replays: 1, attempts: 1 });

  await dispatch.send('PUT', `/admin/couriers/${unique('c')}`, {
    name: 'New',
    zone: sent.zone,
    active: true,
  });
  await worker.post(`${path}/replay`, { actor: 'on call', note: 'hired a courier' });
  await expect.poll(delivery).toMatchObject(tracked({ status: 'completed' }));
  await expect.poll(() => worker.get(path)).toMatchObject({ status: 'resolved' });

  const { history, body } = await worker.get(path);
  expect(history.map(({ event }) => event)).toEqual([
    'opened',
    'replayed',
    'replay_failed',
    'replayed',
    'resolved',
  ]);
  expect(history[3]).toMatchObject({ actor: 'on call', note: 'hired a courier' });
  expect(JSON.parse(body)).toMatchObject(sent);
  expect((await points.get(`/points/${sent.userId}`)).points).toBe(10);
  expect((await worker.post(`${path}/replay`)).status).toBe(409);
});

test("a discard and a reopen show in the order's delivery", async () => {
  const { delivery, path } = await failingOrder();
  expect((await worker.post(`${path}/discard`)).body).toMatchObject({
    status: 400,
    detail: expect.stringMatching(/^note: /),
  });
  expect((await worker.post(`${path}/reopen`)).status).toBe(409);

  expect(
    (await worker.post(`${path}/discard`, { note: 'cancelled', actor: null })).body.status,
  ).toBe('discarded');
  await expect
    .poll(delivery)
    .toMatchObject(tracked({ status: 'discarded', subscribers: { dispatch: 'discarded' } }));
  expect((await worker.post(`${path}/replay`)).status).toBe(409);

  expect((await worker.post(`${path}/reopen`)).body.status).toBe('open');
  await expect
    .poll(delivery)
    .toMatchObject(tracked({ status: 'failed', subscribers: { dispatch: 'parked' } }));
  await worker.post(`${path}/discard`, { note: 'end of test' });
});

test('one filter serves the list, the count and the bulk actions', async () => {
  const [one, other] = (await Promise.all([failingOrder(), failingOrder()]))
    .map(({ incident }) => incident)
    .sort((a, b) => a.id - b.id);
  const ids = [one.id, other.id];
  const listed = async (query) =>
    (await worker.get(`/admin/incidents?ids=${ids}&${query}`)).items.map(({ id }) => id);
  expect(
    await listed('status=OPEN&subscriber=dispatch&reason=handler_failed&errorCode=no_courier'),
  ).toEqual([other.id, one.id]);
  expect(await listed(`since=${one.createTime}&until=${other.createTime}`)).toEqual([
    other.id,
    one.id,
  ]);
  expect(await listed(`limit=1&cursor=${other.id}`)).toEqual([one.id]);
  for (const none of [
    'subscriber=points',
    'reason=expired',
    'errorCode=x',
    'since=2999-01-01',
    'until=2000-01-01',
  ]) {
    expect(await listed(none)).toEqual([]);
  }
  expect((await worker.get('/admin/incidents/summary')).items).toContainEqual({
    subscriber: 'dispatch',
    reason: 'handler_failed',
    errorCode: 'no_courier',
    count: expect.any(Number),
    replayable: expect.any(Number),
    oldestTime: expect.any(String),
  });

  const bulk = (action, body) => worker.post(`/admin/incidents/${action}`, body);
  expect((await bulk('discard', { note: 'n' })).body.detail).toMatch(/"all": true/);
  expect((await bulk('discard', { note: 'n', subjekt: 'x' })).body.detail).toMatch(/subjekt/);
  expect(await bulk('discard', { ids, note: 'n', limit: 1 })).toMatchObject({
    status: 202,
    body: { affected: 1 },
  });
  expect(await worker.get(`/admin/incidents/count?ids=${ids}&status=open`)).toEqual({ count: 1 });
  expect((await bulk('reopen', { ids })).body).toEqual({ affected: 1 });
  expect((await bulk('discard', { ids, note: 'end of test' })).body).toEqual({ affected: 2 });
});
