import { z } from 'zod';

const LIMIT_ERROR = 'must be a whole number from 1 to 500';

/** `cursor` is what the service's own `nextCursor` looks like. */
export function pageQuery(cursor: RegExp): {
  limit: z.ZodType<number>;
  cursor: z.ZodOptional<z.ZodString>;
} {
  return {
    limit: z.coerce
      .number(LIMIT_ERROR)
      .int(LIMIT_ERROR)
      .min(1, LIMIT_ERROR)
      .max(500, LIMIT_ERROR)
      .default(50),
    cursor: z.string().regex(cursor, 'must be the nextCursor of an earlier page').optional(),
  };
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** A word of ours, such as a status, in which letter case and spaces around it mean nothing. */
export function word<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value),
    schema,
  );
}
