import { z } from 'zod'
import type { Context } from '../../context/context.ts'

/** Gives a reply's `result`. A Buffer is its JSON, and so are the pieces from a generator. */
export type Action = (parameters: Record<string, unknown>, context: Context) => Promise<unknown>

/** A search must be `strict`, as CKAN's are: a parameter that it ignored would leave the caller with the wrong rows. */
export function action<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>, context: Context) => unknown,
  strict?: (complaint: string) => Error,
): Action {
  const schema = z.object(shape)
  return async (parameters, context) => {
    // jQuery adds `_` to keep a reply out of caches.
    const unknown = Object.keys(parameters).find(
      (name) => parameters[name] !== '' && name !== '_' && !Object.hasOwn(shape, name),
    )
    if (strict && unknown !== undefined) throw strict(`The parameter ${unknown.slice(0, 100)} is not supported.`)
    return run(schema.parse(parameters), context)
  }
}

/** For a parameter that changes nothing in the answer. */
export const harmless = z.unknown().optional()

// In a URL or a form every value is text, and in JSON it may be too.

export const text = z
  .union([z.string(), z.number().transform(String)], {
    error: ({ input }) => (input == null ? 'Missing value' : 'Must be a string'),
  })
  .pipe(
    z
      .string()
      .max(20_000)
      .regex(/^[^\0]*$/, 'Must be text'),
  )

export const required = text.refine(Boolean, 'Missing value')

/** A required parameter that has an older name too. */
export function either<Name extends string>(input: Partial<Record<Name, string>>, name: Name, older: Name): string {
  const value = input[name] || input[older] || ''
  if (!value) throw new z.ZodError([{ code: 'custom', path: [name], message: 'Missing value' }])
  return value
}

export const integer = z.union(
  [
    z.int(),
    z
      .string()
      .trim()
      .regex(/^-?\d{1,15}$/, 'Invalid integer')
      .transform(Number),
  ],
  'Invalid integer',
)

export const natural = integer.refine((value) => value >= 0, 'Must be a natural number')

export const flag = z.union(
  [z.boolean(), z.literal([0, 1]).transform(Boolean), z.stringbool()],
  'Must be true or false',
)

function parsedIfJson(value: unknown): unknown {
  try {
    return typeof value === 'string' && /^\s*[[{]/.test(value) ? JSON.parse(value) : value
  } catch {
    return value
  }
}

/** A list or an object, which in a URL is written as JSON. */
export const json = <Schema extends z.ZodType>(schema: Schema) => z.preprocess(parsedIfJson, schema)

/** One value, a repeated parameter or a JSON list. */
export const texts = json(z.union([z.array(text), text.transform((one) => [one])], 'Must be a list of strings'))
