import { z } from 'zod';
import { string, text } from './order.ts';

const MAX_CENTS = 10_000_000;
const CENTS_RULE = `must be a whole number of cents from 1 to ${MAX_CENTS}, without quotes`;

export const amountCents = z
  .number({ error: ({ input }) => (input === undefined ? 'is required' : CENTS_RULE) })
  .refine((cents) => Number.isInteger(cents) && cents >= 1 && cents <= MAX_CENTS, CENTS_RULE)
  .meta({ type: 'integer', minimum: 1, maximum: MAX_CENTS });

export const payment = z.object({
  amountCents,
  card: text(255, string.trim()).describe("The provider's token, never the card's number"),
});

export type Payment = z.infer<typeof payment>;
