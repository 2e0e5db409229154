import fc from 'fast-check'

/** Text that means something to SQL, a search index, a pattern, a path or a decoder. */
const AWKWARD = [
  ...[
    '',
    ' ',
    '\u3000',
    '\n',
    '\u0000',
    'a\u0000b',
    '\ud800',
    '\u202e',
    '😀',
    'ｶﾞ',
    '㍿',
    'İ',
    '__proto__',
    'constructor',
  ],
  ...[
    '"',
    "'",
    '\\',
    '%',
    '_',
    '*',
    '(',
    ')',
    '-',
    '--',
    ':',
    'a:b',
    'OR',
    'NEAR(',
    '^',
    '$&',
    '..',
    '../x',
    '<b>',
    '{',
  ],
  ...['0', '-1', '1e999', 'NaN', '9'.repeat(30), '1,2', '0,0,0,0', '1-', '2-1', '2026-02-30', 'null', '[]', 'e30'],
  ...['人口', '人', '見本', '人口 '.repeat(60), 'x'.repeat(3000)],
]

export const text = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...AWKWARD) },
  fc.array(fc.constantFrom(...AWKWARD), { maxLength: 3 }).map((parts) => parts.join('')),
  fc.string({ unit: 'binary', maxLength: 8 }),
)

function number({ minimum = -(2 ** 53) + 1, maximum = 2 ** 53 - 1 }, whole) {
  const edges = fc.constantFrom(minimum, maximum, minimum - 1, maximum + 1, 0, 1, 2, 2 ** 31, 0.5)
  const within = whole ? fc.integer({ min: minimum, max: maximum }) : fc.double({ min: minimum, max: maximum })
  return fc.oneof({ weight: 3, arbitrary: edges }, within)
}

/** Values of a schema's type, at and just past its bounds. */
function valuesOf(schema) {
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map(valuesOf))
  if (schema.enum) return fc.constantFrom(...schema.enum)
  if (Array.isArray(schema.type)) return fc.oneof(...schema.type.map((type) => valuesOf({ ...schema, type })))
  switch (schema.type) {
    case 'string':
      return schema.format === 'uuid' ? fc.uuid() : text
    case 'integer':
    case 'number':
      return number(schema, schema.type === 'integer')
    case 'boolean':
      return fc.boolean()
    case 'null':
      return fc.constant(null)
    case 'array':
      return fc.array(valuesOf(schema.items), { maxLength: 3 })
    default:
      if (!schema.properties) return fc.dictionary(text, fc.oneof(text, fc.jsonValue({ maxDepth: 2 })), { maxKeys: 2 })
      return fc.record(
        Object.fromEntries(Object.entries(schema.properties).map(([name, property]) => [name, valuesOf(property)])),
        { requiredKeys: schema.required ?? [] },
      )
  }
}

/** An operation's example with one or two fields changed, so that most requests get past the validator. */
export function inputsFor(fields, example) {
  if (fields.length === 0) return fc.constant(example)
  const change = ({ name, place, schema }) =>
    fc.tuple(fc.constant(name), place === 'file' ? text : fc.oneof({ weight: 9, arbitrary: valuesOf(schema) }, text))
  return fc
    .array(fc.oneof(...fields.map(change)), { minLength: 1, maxLength: 2 })
    .map((changes) => ({ ...example, ...Object.fromEntries(changes) }))
}
