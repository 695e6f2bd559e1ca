import { type Service, serveHttp } from '@waybill/runtime';
import type { Config } from './config.ts';
import { routes } from './routes.ts';

export async function start(service: Service<Config>): Promise<void> {
  const { config } = service;
  const token = config.ADMIN_TOKEN;
  const upstreams = Object.entries({
    order: config.ORDER_URL,
    dispatch: config.DISPATCH_URL,
    points: config.POINTS_URL,
    'dlq-worker': config.DLQ_WORKER_URL,
    callback: config.CALLBACK_URL,
  }).map(([name, url]) => ({ name, url, token }));

  // It needs nothing: showing that the others are down is its job.
  await serveHttp(service, { needs: {}, openRoutes: routes(token, upstreams) });
}
