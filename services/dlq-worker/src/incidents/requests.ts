import { catalogue } from '@waybill/contracts';
import { type IncidentAction, type IncidentFilter, incidentStatusSchema } from '@waybill/messaging';
import { word } from '@waybill/runtime';
import { z } from 'zod';

const ID_ERROR = "must be an incident's id";

export const incidentId = z.union(
  [
    z.int(),
    z
      .string()
      .trim()
      .regex(/^\d{1,15}$/, ID_ERROR)
      .transform(Number),
  ],
  ID_ERROR,
);

const text = z.string().trim().min(1, 'must not be empty').max(255);

const time = z
  .union(
    [z.iso.datetime({ offset: true }), z.iso.date()],
    'must be an ISO 8601 date, or a time with Z or an offset',
  )
  .transform((value) => new Date(value));

function asInCatalogue(lowerCase: string): string {
  const names = catalogue.flatMap((message) => Object.keys(message.subscribers));
  return names.find((name) => name.toLowerCase() === lowerCase) ?? lowerCase;
}

/** One filter serves the list's query and the bulk actions' bodies. */
export const filter = {
  ids: z
    .preprocess(
      (value) => (typeof value === 'string' ? value.split(',') : value),
      z.array(incidentId).min(1, 'must not be empty').max(10_000),
    )
    .optional()
    .describe('In a query, separated by commas'),
  status: word(incidentStatusSchema).optional(),
  subscriber: word(text).transform(asInCatalogue).optional(),
  subject: text.optional().describe('An order id'),
  reason: word(text).optional(),
  errorCode: text.optional(),
  since: time.optional().describe('Opened at or after'),
  until: time.optional().describe('Opened at or before'),
} satisfies Record<keyof IncidentFilter, z.ZodType>;

const note = z
  .string({ error: 'is required: say why' })
  .trim()
  .min(1, 'must not be empty')
  .max(2000);

const signature = { note: note.optional(), actor: text.optional() };

/** What each action takes, besides a filter. */
export const actionFields = {
  replay: {
    ...signature,
    force: z
      .boolean()
      .optional()
      .describe('Even if it is older than the inbox remembers, and may take effect twice'),
  },
  discard: { ...signature, note },
  reopen: signature,
} satisfies Record<IncidentAction, z.ZodRawShape>;

export const bulkFields = {
  ...filter,
  limit: z.int().min(1).optional(),
  all: z.boolean().optional().describe('Needed when the filter is empty'),
};

/** No body is an empty one, and `null` in a field means that it is absent. */
export function body<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const withoutNulls = (value: unknown): unknown =>
    typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value ?? {}).filter(([, field]) => field !== null))
      : (value ?? {});
  return z.preprocess(withoutNulls, z.strictObject(shape));
}
