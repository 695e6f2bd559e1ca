import { randomUUID } from 'node:crypto';
import { Client } from '../client.ts';

// Journeys know only URLs and a token, and use ids of their own, so they run against any stack.

function service(setting: string, port: number): Client {
  const url = process.env[setting] ?? `http://127.0.0.1:${port}`;
  return new Client(url, process.env.ADMIN_TOKEN ?? 'waybill-dev');
}

export const order = service('ORDER_URL', 9001);
export const dispatch = service('DISPATCH_URL', 9002);
export const worker = service('DLQ_WORKER_URL', 9003);
export const points = service('POINTS_URL', 9004);
export const payment = service('PAYMENT_URL', 9006);
export const provider = service('PROVIDER_URL', 9007);

export const inCallbackMode = process.env.DELIVERY_MODE?.trim().toLowerCase() === 'callback';

/** The `delivery` to expect of an order. Callback mode has no message row to tell it. */
export function tracked(delivery: object): object {
  return inCallbackMode ? { status: 'untracked', messageId: null, subscribers: {} } : delivery;
}

export function unique(prefix: string): string {
  return `${prefix}-${randomUUID().slice(0, 13)}`;
}

export function newOrder(fields: object = {}): {
  orderId: string;
  userId: string;
  orderContent: string;
  zone: string;
} {
  return {
    orderId: unique('o'),
    userId: unique('u'),
    orderContent: 'two coffees',
    zone: 'north',
    ...fields,
  };
}
