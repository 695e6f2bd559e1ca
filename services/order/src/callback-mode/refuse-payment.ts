import { Problem } from '@waybill/runtime';

/** A payment needs scheduled and ordered messages, which only an outbox has. */
export async function refusePayment(): Promise<never> {
  throw new Problem(409, "payment: can't be taken while DELIVERY_MODE is callback");
}
