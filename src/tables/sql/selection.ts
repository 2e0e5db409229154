import { BadRequest } from '../../../generated/problems.ts'
import type { Expression, Field, LiteralKind, Selection } from '../../context/sql.ts'
import { kindOf } from './kinds.ts'
import { apply, condition, type Operand } from './operators.ts'

/** The name under which a selection's file must be attached. */
export const SOURCE = 'source'

export interface Statement {
  sql: string
  values: string[]
}

/** Some operators repeat an operand, so nesting them would otherwise grow the SQL without bound. */
const MAX_SQL_LENGTH = 500_000
const MAX_PAGE_CHARACTERS = 64_000_000
const CELL_OVERHEAD = 16

function literalType(digits: string, kind: LiteralKind): string {
  if (kind === 'text') return 'VARCHAR'
  // The server's time zone is UTC, so the second cast turns any offset into UTC.
  if (kind === 'timestamp') return 'TIMESTAMPTZ::TIMESTAMP'
  if (kind !== 'integer' && kind !== 'decimal') return kind
  const [whole = '', fraction = ''] = digits.replace(/^[-+]/, '').split('.')
  const width = whole.length + fraction.length
  if (width > 38) return 'DOUBLE'
  if (kind === 'decimal') return `DECIMAL(${width}, ${fraction.length})`
  return width > 18 ? 'HUGEINT' : 'BIGINT'
}

export const fieldSql = ({ position }: Field): string => (position === 'row' ? '(rowid + 1)' : `c${position}`)

/** Compiles an expression. What callers wrote goes into `values`, and never into the SQL. */
function compile(expression: Expression, values: string[]): Operand {
  if ('field' in expression) {
    const { field } = expression
    const kind = kindOf(field.type)
    const sql = kind === 'other' ? `${fieldSql(field)}::VARCHAR` : fieldSql(field)
    return { sql, kind, type: field.type, label: `"${field.name}"` }
  }
  if ('literal' in expression) {
    const { literal, kind } = expression
    if (kind === 'null') return { sql: 'NULL', kind, label: 'null' }
    const parameter = values.push(literal)
    const as = (type: string): string => `$${parameter}::VARCHAR::${type}`
    return { sql: as(literalType(literal, kind)), kind, as, label: kind === 'text' ? `'${literal}'` : literal }
  }
  const operands = expression.to.map((operand) => compile(operand, values))
  const applied = apply(expression.apply, operands)
  if (applied.sql.length > MAX_SQL_LENGTH) throw new BadRequest('The expression is too complex.')
  return { ...applied, label: `the result of ${expression.apply}` }
}

function clauses({ table, filter, order }: Selection) {
  const values: string[] = []
  // Columns are renamed by position, so that one headed `rowid` cannot hide the row's number.
  const from = `FROM ${SOURCE}.t${table.index} AS t(${table.columns.map((_, position) => `c${position}`).join()})`
  const where = filter ? `WHERE ${condition(compile(filter, values))}` : ''
  const keys = order.map(({ by, descending }) => {
    // OData puts null below every value. The CASE keeps DuckDB from refusing a constant.
    return `CASE WHEN true THEN ${compile(by, values).sql} END ${descending ? 'DESC NULLS LAST' : 'ASC NULLS FIRST'}`
  })
  // With nothing to sort by, DuckDB keeps the order in which rows are stored.
  return { from, where, values, orderBy: keys.length > 0 ? `ORDER BY ${keys.join()}, rowid` : '' }
}

/** Every selected row. `outputs` are SQL over `fieldSql`. */
export function selectAll(selection: Selection, outputs: string[]): Statement {
  const { from, where, orderBy, values } = clauses(selection)
  return { sql: `SELECT ${outputs.join()} ${from} ${where} ${orderBy}`, values }
}

export function countMatches(selection: Selection): Statement {
  return selectAll({ ...selection, order: [] }, ['count(*)'])
}

/** A page is built in memory before it is cut to size, so one of long rows has to be short from the start. */
export function rowsThatFit({ table, fields }: Selection): number {
  const longest = ({ position }: Field): number => (position === 'row' ? 0 : (table.columns[position]?.maxLength ?? 0))
  return Math.ceil(MAX_PAGE_CHARACTERS / fields.reduce((sum, field) => sum + longest(field) + CELL_OVERHEAD, 0))
}

export function selectPage(selection: Selection, offset: number, limit: number): Statement {
  const { from, where, orderBy, values } = clauses(selection)
  const select = `SELECT ${selection.fields.map(fieldSql).join()} ${from}`
  // A range of row numbers costs the same anywhere in the table.
  if (!where && !orderBy) return { sql: `${select} WHERE rowid >= ${offset} AND rowid < ${offset + limit}`, values }
  if (!orderBy && offset === 0) return { sql: `${select} ${where} LIMIT ${limit}`, values }
  // Only row numbers are sorted and skipped, so a late page of a wide table needs little memory.
  const onPage = `SELECT rowid ${from} ${where} ${orderBy} LIMIT ${limit} OFFSET ${offset}`
  return { sql: `${select} WHERE rowid IN (${onPage}) ${orderBy || 'ORDER BY rowid'}`, values }
}
