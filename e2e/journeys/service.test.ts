import { describe, expect, test } from 'vitest';
import { Client } from '../client.ts';
import { dispatch, inCallbackMode, order, payment, points, worker } from './api.ts';

describe.each([
  ['order', order, '/orders'],
  ['dispatch', dispatch, '/dispatches/{orderId}'],
  ['points', points, '/points/{userId}'],
  ['dlq-worker', worker, '/admin/incidents'],
  ...(inCallbackMode ? [] : [['payment', payment, '/payments/{orderId}']]),
])('%s', (_, service, route) => {
  const stranger = new Client(service.url);

  test('says that it lives and is ready', async () => {
    expect((await stranger.send('GET', '/healthz')).status).toBe(200);
    await expect
      .poll(() => stranger.get('/readyz'))
      .toEqual({
        ready: true,
        dependencies: { mysql: { state: 'up' }, rabbitmq: { state: 'up' } },
      });
    expect(await stranger.get('/metrics')).toContain('waybill_dependency_up{dependency="mysql"} 1');
  });

  test('documents its routes, with nothing from outside', async () => {
    expect(Object.keys((await stranger.get('/openapi.json')).paths)).toContain(route);
    const page = await stranger.get('/docs');
    expect(page).toContain('swagger-ui');
    expect(page).not.toMatch(/(src|href)="(https?:)?\/\//);
  });

  test('answers an unknown or broken path with a problem', async () => {
    const { headers, body } = await stranger.send('GET', '/nothing');
    expect(headers.get('content-type')).toContain('application/problem+json');
    expect(body).toMatchObject({ status: 404, title: 'Not Found' });
    expect(await stranger.get(`${route.replace(/\/{.*/, '')}/%E0`)).toMatchObject({
      status: 400,
      title: 'Bad Request',
    });
  });
});

test('every admin route needs the token', async () => {
  const checked = [];
  for (const service of [order, dispatch, worker]) {
    const { paths } = await service.get('/openapi.json');
    for (const path of Object.keys(paths).filter((one) => one.startsWith('/admin/'))) {
      for (const token of [undefined, 'wrong']) {
        const method = Object.keys(paths[path])[0].toUpperCase();
        const { status } = await new Client(service.url, token).send(
          method,
          path.replace(/{\w+}/, '1'),
        );
        checked.push(status);
      }
    }
  }
  expect(checked.length).toBeGreaterThan(20);
  expect(new Set(checked)).toEqual(new Set([401]));
});
