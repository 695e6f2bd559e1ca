import { expect, test } from 'vitest';
import { nextStep } from './state-table.ts';

const EVENTS = ['charged', 'declined', 'overdue', 'cancel'];

/** Every sequence of this many events, so each comes early, late and twice. */
function sequences(length) {
  if (length === 0) return [[]];
  return sequences(length - 1).flatMap((events) => EVENTS.map((event) => [...events, event]));
}

function run(order, events) {
  const result = { ...order, reason: null, sent: [] };
  for (const event of events) {
    const { sends = [], ...change } = nextStep(result, event) ?? {};
    Object.assign(result, change).sent.push(...sends);
  }
  return result;
}

test('the first event decides a payment, and whatever was done for a cancelled order is undone once', () => {
  for (const events of sequences(4)) {
    const { state, reason, sent } = run({ state: 'awaiting_payment', hasPayment: true }, events);
    const expected = {
      charged: events.includes('cancel')
        ? ['cancelled', 'requested', 'order.created', 'order.cancelled', 'refund.requested']
        : ['placed', null, 'order.created'],
      declined: ['cancelled', 'declined'],
      overdue: ['cancelled', 'payment_timeout', 'refund.requested'],
      cancel: ['cancelled', 'requested', 'refund.requested'],
    };
    expect([state, reason, ...sent], events.join()).toEqual(expected[events[0]]);
  }
});

test('an order without a payment is cancelled without a refund', () => {
  expect(run({ state: 'placed', hasPayment: false }, ['cancel', 'cancel'])).toMatchObject({
    state: 'cancelled',
    reason: 'requested',
    sent: ['order.cancelled'],
  });
});
