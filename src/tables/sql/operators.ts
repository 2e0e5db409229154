import { BadRequest, NotImplemented } from '../../../generated/problems.ts'
import { isNumeric, type Kind } from './kinds.ts'

/** A compiled expression. Its SQL can stand as the operand of any operator. */
export interface Operand {
  sql: string
  kind: Kind
  /** How a message names it. */
  label: string
  /** Present on a constant: its SQL as another type. */
  as?(type: string): string
  /** Present on a column. */
  type?: string
}

type Compiled = Pick<Operand, 'sql' | 'kind'>
type Family = 'text' | 'number' | 'date' | 'time' | 'boolean' | 'null'

function familyOf({ kind }: Operand): Family {
  if (isNumeric(kind)) return 'number'
  if (kind === 'timestamp') return 'date'
  return kind === 'other' ? 'text' : (kind as Family)
}

const widest = (operands: Operand[]): Kind =>
  (['double', 'decimal'] as const).find((wide) => operands.some(({ kind }) => kind === wide)) ?? 'integer'

/** Each form is the families that it takes, the kind that it gives, and its SQL. A `number` is the widest operand. */
type Form = [takes: Family[], gives: Kind | 'number', sql: (...operands: string[]) => string]

const arithmetic = (sign: string): Form[] => [[['number', 'number'], 'number', (a, b) => `(${a} ${sign} ${b})`]]
const textTest = (name: string): Form[] => [[['text', 'text'], 'boolean', (a, b) => `${name}(${a}, ${b})`]]
const unary = (takes: Family, gives: Form[1], name: string): Form => [[takes], gives, (a) => `${name}(${a})`]
const clockPart = (name: string): Form[] => [unary('date', 'integer', name), unary('time', 'integer', name)]

/** OData counts from 0 or, below that, back from the end. */
const position = (text: string, from: string): string =>
  `(CASE WHEN ${from} < 0 THEN greatest(length(${text}) + ${from}, 0) ELSE ${from} END + 1)`
const notNegative = (length: string): string =>
  `CASE WHEN ${length} < 0 THEN error('The length of a substring cannot be negative.') ELSE ${length} END`

const FUNCTIONS: Record<string, Form[]> = {
  not: [[['boolean'], 'boolean', (a) => `(NOT ${a})`]],
  negate: [[['number'], 'number', (a) => `(- ${a})`]],
  add: arithmetic('+'),
  sub: arithmetic('-'),
  mul: arithmetic('*'),
  // DuckDB's `//` truncates between integers and is plain division otherwise, as OData's `div` is.
  div: arithmetic('//'),
  mod: arithmetic('%'),
  contains: textTest('contains'),
  startswith: textTest('starts_with'),
  endswith: textTest('ends_with'),
  concat: [[['text', 'text'], 'text', (a, b) => `(${a} || ${b})`]],
  indexof: [[['text', 'text'], 'integer', (a, b) => `(strpos(${a}, ${b}) - 1)`]],
  substring: [
    [['text', 'number'], 'text', (a, from) => `substring(${a}, ${position(a, from)})`],
    [
      ['text', 'number', 'number'],
      'text',
      (a, from, length) => `substring(${a}, ${position(a, from)}, ${notNegative(length)})`,
    ],
  ],
  length: [unary('text', 'integer', 'length')],
  tolower: [unary('text', 'text', 'lower')],
  toupper: [unary('text', 'text', 'upper')],
  // DuckDB's own `trim` leaves tabs and line breaks.
  trim: [[['text'], 'text', (a) => String.raw`regexp_replace(${a}, '^[\s\v\x85\pZ]+|[\s\v\x85\pZ]+$', '', 'g')`]],
  round: [unary('number', 'number', 'round')],
  floor: [unary('number', 'number', 'floor')],
  ceiling: [unary('number', 'number', 'ceil')],
  year: [unary('date', 'integer', 'year')],
  month: [unary('date', 'integer', 'month')],
  day: [unary('date', 'integer', 'day')],
  hour: clockPart('hour'),
  minute: clockPart('minute'),
  second: clockPart('second'),
  date: [[['date'], 'date', (a) => `CAST(${a} AS DATE)`]],
}

/** The rest of what OData defines. */
const UNSUPPORTED =
  /^(has|divby|cast|isof|case|now|time|fractionalseconds|total(seconds|offsetminutes)|m(in|ax)datetime|matchespattern|hassub(set|sequence)|geo\..*)$/

const NULLS: Record<Family, string> = {
  text: 'NULL::VARCHAR',
  number: 'NULL::BIGINT',
  date: 'NULL::DATE',
  time: 'NULL::TIME',
  boolean: 'NULL::BOOLEAN',
  null: 'NULL',
}

const described = (operand: Operand): string => `${operand.label} (${familyOf(operand)})`
const fits = (operand: Operand, family?: Family): boolean => operand.kind === 'null' || familyOf(operand) === family

function call(name: string, operands: Operand[]): Compiled {
  if (UNSUPPORTED.test(name)) throw new NotImplemented(`${name} is not supported in a filter or a sort.`)
  const forms = Object.hasOwn(FUNCTIONS, name) ? FUNCTIONS[name] : undefined
  if (!forms) throw new BadRequest(`There is no function named ${name}.`)
  const form = forms.find(([takes]) => takes.length === operands.length && operands.every((o, i) => fits(o, takes[i])))
  if (!form) {
    const takes = forms.map(([families]) => `(${families.join(', ')})`).join(' or ')
    throw new BadRequest(`${name} takes ${takes}, but was given ${operands.map(described).join(', ') || 'nothing'}.`)
  }
  const [takes, gives, sql] = form
  // Its parts would have to be those of its own zone, which is lost in UTC.
  const zoned = operands.find(
    ({ kind, as, label }) => kind === 'timestamp' && as && /[-+](?!00:00)\d\d:\d\d$/.test(label),
  )
  if (zoned) throw new NotImplemented(`${name} takes only times in UTC, and ${zoned.label} is not.`)
  const typed = operands.map((operand, index) =>
    operand.kind === 'null' ? NULLS[takes[index] ?? 'null'] : operand.sql,
  )
  return { sql: sql(...typed), kind: gives === 'number' ? widest(operands) : gives }
}

/** The SQL of `operand`, for a comparison with `other`. */
function comparable(operand: Operand, other: Operand): string {
  if (operand.kind !== 'null' && !fits(other, familyOf(operand))) {
    const hint = 'Text goes in single quotes; numbers and dates (2024-04-01) do not.'
    throw new BadRequest(`${described(operand)} cannot be compared with ${described(other)}. ${hint}`)
  }
  // A decimal that is cast to binary can land beside the value that its digits name.
  return other.kind === 'double' && operand.as ? operand.as(other.type ?? 'DOUBLE') : operand.sql
}

const ORDER_SIGNS: Record<string, string> = { gt: '>', ge: '>=', lt: '<', le: '<=' }

/** Unlike SQL's, these are never null: null equals null, and is neither more nor less than anything else. */
function compare(name: string, left: Operand, right: Operand): string {
  if (name === 'ne') return `(NOT ${compare('eq', left, right)})`
  const [a, b] = [comparable(left, right), comparable(right, left)]
  const equal = `(${a} IS NOT DISTINCT FROM ${b})`
  const bothCanBeNull = name.endsWith('e') && !left.as && !right.as
  const holds = name === 'eq' ? equal : `coalesce(${a} ${ORDER_SIGNS[name]} ${b}, ${bothCanBeNull ? equal : false})`
  // To DuckDB, NaN equals itself and is above every number. In OData it is neither.
  const numbers = [left, right].filter(({ kind }) => kind === 'double').map(({ sql }) => `isnan(${sql}) IS NOT TRUE`)
  return numbers.length > 0 ? `(${[holds, ...numbers].join(' AND ')})` : holds
}

export function condition(operand: Operand): string {
  if (!fits(operand, 'boolean')) throw new BadRequest(`${described(operand)} is not a condition. Compare it with eq.`)
  return operand.sql
}

/** Applies an operator or function, with the meaning that OData gives it. */
export function apply(name: string, operands: Operand[]): Compiled {
  const [first, ...rest] = operands
  const boolean = (parts: string[], joint: string): Compiled => ({ sql: `(${parts.join(joint)})`, kind: 'boolean' })
  if (name === 'and' || name === 'or') return boolean(operands.map(condition), ` ${name} `)
  if (!first || !/^(in|eq|ne|gt|ge|lt|le)$/.test(name)) return call(name, operands)
  const comparisons = rest.map((other) => compare(name === 'in' ? 'eq' : name, first, other))
  return boolean(comparisons, ' OR ')
}
