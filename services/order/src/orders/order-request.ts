import { type Order, orderContent, orderId, payment, userId, zone } from '@waybill/contracts';
import { timeOrderedId } from '@waybill/runtime';
import { v5 as derivedUuid } from 'uuid';
import { z } from 'zod';
import type { OrderWithPayment } from './stored-order.ts';

/** This must never change, or a repeat of an earlier Idempotency-Key would make a new order. */
const KEY_NAMESPACE = '5d3c7a52-0b0e-4c61-9f0a-6f2b8d1e47c3';

/** A JSON integer stands for its decimal string, unless parsing may have rounded it. */
function orInteger(id: z.ZodString): z.ZodType<string> {
  return z.preprocess((value, { addIssue }) => {
    if (typeof value !== 'number') return value;
    if (!Number.isSafeInteger(value)) {
      addIssue({
        code: 'custom',
        message: 'is a number that is too large, or not whole: quote it',
      });
    }
    return String(value);
  }, id);
}

const anObject: z.core.$ZodObjectParams = {
  error: ({ code }) => (code === 'invalid_type' ? 'must be a JSON object' : undefined),
};

/** Strict, because a mistyped `orderID` would silently lose idempotency. */
export const orderRequest = z
  .strictObject(
    {
      orderId: orInteger(orderId).nullish(),
      userId: orInteger(userId),
      orderContent,
      zone: zone.nullish().describe('`central` if absent'),
      payment: z
        .strictObject(payment.shape, anObject)
        .nullish()
        .describe('With one, the order is placed once it is charged'),
      createTime: z.unknown().optional().describe('Ignored'),
    },
    anObject,
  )
  .meta({
    examples: [{ orderId: 'A-1001', userId: 'u-7', orderContent: 'two coffees', zone: 'north' }],
  });

export const orderHeaders = z.looseObject({
  'idempotency-key': z
    .string()
    .min(1, 'must not be empty')
    .optional()
    .describe('Makes a request without an orderId safe to repeat'),
});

export function newOrder(
  request: z.output<typeof orderRequest>,
  key: string | undefined,
): Order | OrderWithPayment {
  const makeId = (): string =>
    key ? derivedUuid(JSON.stringify([request.userId, key]), KEY_NAMESPACE) : timeOrderedId();
  return {
    orderId: request.orderId ?? makeId(),
    userId: request.userId,
    orderContent: request.orderContent,
    zone: request.zone ?? 'central',
    createTime: new Date().toISOString(),
    ...request.payment,
  };
}
