import { defineMessage } from '@waybill/messaging/define';
import { order } from './order.ts';

export const orderCreated = defineMessage({
  type: 'order.created',
  schema: order,
  exchange: 'order_fanout_exchange',
  subject: ({ orderId }) => orderId,
  subscribers: {
    dispatch: { queue: 'order.queue' },
    points: { queue: 'points.queue' },
  },
});

export const catalogue = [orderCreated];
