import { z } from 'zod';

export const text = z
  .string({ error: ({ input }) => (input === undefined ? 'is required' : undefined) })
  .trim()
  .min(1, 'must not be empty')
  .max(255);

export const time = z
  .union(
    [z.iso.datetime({ offset: true }), z.iso.date()],
    'must be an ISO 8601 date, or a time with Z or an offset',
  )
  .transform((value) => new Date(value));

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

/** The name that a person means, in whatever letter case they typed it. An exact match wins. */
export function findName(names: string[], typed: string): string | undefined {
  if (names.includes(typed)) return typed;
  return names.find((name) => name.toLowerCase() === typed.toLowerCase());
}
