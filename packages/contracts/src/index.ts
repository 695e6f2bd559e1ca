export { catalogue, orderCreated } from './catalogue.ts';
export { type Order, order, orderContent, orderId, text, userId, zone } from './order.ts';
