// Random filters, each with its text and its meaning in plain JavaScript, as the OData specification gives it.
import fc from 'fast-check'

const WORDS = ['', 'a', 'A', 'ab', "o'k", '%', '_', ' a ', '東京', '東京都', 'a or b', '\\', '"']
const DAYS = ['1999-12-31', '2020-02-29', '2024-04-01']

const orNull = (values) => fc.option(values, { freq: 5 })
const quoted = (text) => `'${text.replaceAll("'", "''")}'`

export const row = fc.record({
  n: orNull(fc.integer({ min: -5, max: 5 })),
  // Quarters are exact in binary, so JavaScript can stand in for decimal arithmetic.
  price: orNull(fc.integer({ min: -8, max: 8 }).map((quarters) => quarters / 4)),
  word: orNull(fc.constantFrom(...WORDS)),
  day: orNull(fc.constantFrom(...DAYS)),
  flag: orNull(fc.boolean()),
})

export function rowsAsSql(rows) {
  const cell = (value) => (value === null ? 'NULL' : quoted(String(value)))
  const values = rows.map((cells) => `(${Object.values(cells).map(cell)})`)
  return `SELECT n::BIGINT AS n, p::DECIMAL(4, 2) AS "価格（円）", word, d::DATE AS day, f::BOOLEAN AS flag
    FROM (VALUES ${values}) v(n, p, word, d, f)`
}

const BINDING = { or: 1, and: 2, eq: 3, ne: 3, gt: 4, ge: 4, lt: 4, le: 4, add: 5, sub: 5, mul: 6, div: 6, mod: 6 }
const [UNARY, PRIMARY] = [7, 8]

const term = (text, of, binding = PRIMARY) => ({ text, of, binding, toString: () => text })
const constant = (values, write = String) => values.map((value) => term(write(value), () => value))
const column = (key, ...names) => fc.constantFrom(key, ...names).map((name) => term(name, (cells) => cells[key]))
/** Parentheses only where precedence needs them, so that the parser's precedence is what is tested. */
const within = (binding, inner) => (inner.binding < binding ? `(${inner.text})` : inner.text)
const strict =
  (f) =>
  (...values) =>
    values.includes(null) ? null : f(...values)

const MEANINGS = {
  or: (a, b) => (a || b ? true : strict(() => false)(a, b)),
  and: (a, b) => (a === false || b === false ? false : strict(() => true)(a, b)),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a !== null && b !== null && a > b,
  lt: (a, b) => a !== null && b !== null && a < b,
  ge: (a, b) => MEANINGS.gt(a, b) || a === b,
  le: (a, b) => MEANINGS.lt(a, b) || a === b,
  add: strict((a, b) => a + b),
  sub: strict((a, b) => a - b),
  mul: strict((a, b) => a * b),
  div: strict((a, b) => Math.trunc(a / b)),
  mod: strict((a, b) => a % b),
}

const binary = (names, left, right = left) =>
  fc.tuple(fc.constantFrom(...names), left, right).map(([name, a, b]) => {
    const text = `${within(BINDING[name], a)} ${name} ${within(BINDING[name] + 1, b)}`
    return term(text, (cells) => MEANINGS[name](a.of(cells), b.of(cells)), BINDING[name])
  })

const prefixed = (prefix, f, operand) =>
  operand.map((a) => term(`${prefix} ${within(UNARY, a)}`, (cells) => strict(f)(a.of(cells)), UNARY))

const call = (name, f, ...operands) =>
  fc
    .tuple(...operands)
    .map((terms) => term(`${name}(${terms})`, (cells) => strict(f)(...terms.map((a) => a.of(cells)))))

const among = (value, constants) =>
  fc.tuple(value, fc.array(constants, { minLength: 1, maxLength: 3 })).map(([a, list]) => {
    return term(`${within(PRIMARY, a)} in (${list})`, (cells) => list.some((b) => b.of(cells) === a.of(cells)), UNARY)
  })

const nothing = constant(fc.constant(null))
const whole = (min, max) => constant(fc.integer({ min, max }))
const words = constant(fc.constantFrom(...WORDS), quoted)
const day = fc.oneof(column('day'), constant(fc.constantFrom(...DAYS)))
const price = fc.constantFrom('価格_円', '"価格（円）"').map((name) => term(name, (cells) => cells.price))
const comparisons = (operand) =>
  binary(['eq', 'ne', 'gt', 'ge', 'lt', 'le'], operand, fc.oneof(operand, operand, nothing))
const nested = (...forms) => fc.oneof({ maxDepth: 3, depthIdentifier: 'filter', depthSize: 'xlarge' }, ...forms)

export const { condition } = fc.letrec((tie) => ({
  integer: nested(
    fc.oneof(column('n'), whole(-5, 5)),
    binary(['add', 'sub', 'mul'], tie('integer')),
    binary(['div', 'mod'], tie('integer'), whole(1, 3)),
    prefixed('-', (a) => -a, tie('integer')),
    call('length', (a) => a.length, tie('text')),
    call('indexof', (a, b) => a.indexOf(b), tie('text'), words),
    call('month', (a) => Number(a.slice(5, 7)), day),
  ),
  number: nested(
    fc.oneof(price, constant(fc.constantFrom(0.25, -1.5))),
    tie('integer'),
    binary(['add', 'sub'], tie('number')),
    call('round', (a) => Math.sign(a) * Math.round(Math.abs(a)), price),
    call('floor', Math.floor, tie('number')),
    call('ceiling', Math.ceil, tie('number')),
  ),
  text: nested(
    fc.oneof(column('word'), words),
    call('toupper', (a) => a.toUpperCase(), tie('text')),
    call('trim', (a) => a.trim(), tie('text')),
    call('concat', (a, b) => a + b, tie('text'), tie('text')),
    call('substring', (a, from, length) => a.slice(from, from + length), tie('text'), whole(0, 3), whole(0, 3)),
  ),
  condition: nested(
    fc.oneof(column('flag'), comparisons(day), comparisons(tie('number')), comparisons(tie('text'))),
    { arbitrary: binary(['and', 'or'], tie('condition')), weight: 5 },
    comparisons(tie('condition')),
    prefixed('not', (a) => !a, tie('condition')),
    among(tie('integer'), fc.oneof(whole(-5, 5), nothing)),
    among(tie('text'), words),
    call('contains', (a, b) => a.includes(b), tie('text'), tie('text')),
    call('startswith', (a, b) => a.startsWith(b), tie('text'), words),
    call('endswith', (a, b) => a.endsWith(b), tie('text'), words),
  ),
}))
