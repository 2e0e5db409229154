import type { DuckDBConnection } from '@duckdb/node-api'
import type { ColumnProfile, TableProfile, ValueCount } from '../../../generated/types.ts'
import { parseNumber } from '../../text/numbers.ts'
import { quoteName, quoteText, selectText } from '../duckdb.ts'
import type { Overrides } from '../overrides.ts'
import type { LoadedColumn, LoadedTable } from '../table-store.ts'
import { municipalityCode } from './municipality-codes.ts'
import { checkKey, findKey } from './primary-key.ts'
import { namesIdentifier, serialDateNote, sharedUnit, textNote, textRole } from './roles.ts'
import { totalRowWarnings } from './total-rows.ts'

const SAMPLE_ROWS = 500
const LISTED_VALUES = 10
const VALUE_LENGTH = 100

/** Describes a stored table. Counts, ranges and keys come from all its rows, and roles from an even sample. */
export async function profileTable(
  connection: DuckDBConnection,
  table: LoadedTable,
  overrides: Overrides,
): Promise<TableProfile> {
  const { sqlName, name, notes, reading } = table
  const { rowCount, ranges } = await readRanges(connection, table)
  const samples = await readSamples(connection, table, rowCount)
  const columns: ColumnProfile[] = []
  for (const [index, column] of table.columns.entries()) {
    const [filled, min, max, maxLength] = ranges[index] ?? []
    const nullCount = rowCount - Number(filled)
    columns.push({
      name: column.name,
      type: column.type,
      nullable: nullCount > 0,
      nullCount,
      min,
      max,
      maxLength: maxLength === undefined ? undefined : Number(maxLength),
      conversions: column.conversions?.length ? column.conversions : undefined,
      ...(nullCount === rowCount
        ? EMPTY_COLUMN
        : await describeValues(connection, sqlName, column, samples[index] ?? [])),
    })
  }
  const key = overrides.key(
    name,
    columns.map((column) => column.name),
  )
  const primaryKey = key
    ? await checkKey(connection, sqlName, columns, key)
    : await findKey(connection, sqlName, columns, samples)
  const totals = await totalRowWarnings({ connection, sqlName, rowCount }, columns)
  return { name, rowCount, columns, primaryKey, notes, warnings: [...table.warnings, ...totals], reading }
}

async function readRanges(
  connection: DuckDBConnection,
  { sqlName, columns }: LoadedTable,
): Promise<{ rowCount: number; ranges: (string | undefined)[][] }> {
  const aggregates = columns.map(({ name, type }) => {
    const column = quoteName(name)
    if (type === 'VARCHAR') return `count(${column}), NULL, NULL, max(length(${column}))`
    return `count(${column}), ${type === 'BOOLEAN' ? 'NULL, NULL' : `min(${column}), max(${column})`}, NULL`
  })
  const [[rowCount, ...cells] = []] = await selectText(
    connection,
    `SELECT count(*), ${aggregates.join(', ')} FROM ${sqlName}`,
  )
  return { rowCount: Number(rowCount), ranges: columns.map((_, index) => cells.slice(index * 4, index * 4 + 4)) }
}

async function readSamples(
  connection: DuckDBConnection,
  { sqlName, columns }: LoadedTable,
  rowCount: number,
): Promise<string[][]> {
  // An odd step does not fall in with rows that alternate.
  const step = Math.ceil(rowCount / SAMPLE_ROWS) | 1
  const selected = columns.map(({ name, type }) => (type === 'VARCHAR' ? shortened(quoteName(name)) : quoteName(name)))
  const rows = await selectText(
    connection,
    `SELECT ${selected.join(', ')} FROM (FROM ${sqlName} QUALIFY (row_number() OVER () - 1) % ${step} = 0)`,
  )
  return columns.map((_, index) => rows.flatMap((row) => row[index] ?? []))
}

/** Keeps both ends of a long value, which say what kind it is. */
const shortened = (column: string): string =>
  `CASE WHEN strlen(${column}) > 2000 THEN left(${column}, 250) || right(${column}, 250) ELSE ${column} END`

type Description = Pick<ColumnProfile, 'role' | 'note' | 'frequentValues' | 'nonNumericValues' | 'municipalityCode'>

const EMPTY_COLUMN: Description = { role: 'category', note: 'The column has no values.' }

async function describeValues(
  connection: DuckDBConnection,
  table: string,
  column: LoadedColumn,
  sample: string[],
): Promise<Description> {
  const { name, type, note } = column
  const quoted = quoteName(name)

  const code = type === 'VARCHAR' || type === 'BIGINT' ? municipalityCode(column, sample) : undefined
  if (code) return { role: 'identifier', note, municipalityCode: code }
  if (type !== 'VARCHAR' && type !== 'BOOLEAN') {
    const isWhole = type === 'BIGINT' || type.endsWith(',0)')
    return {
      role: isWhole && namesIdentifier(name) ? 'identifier' : 'number or date',
      note: note ?? serialDateNote(name, sample),
    }
  }
  const role = type === 'BOOLEAN' ? 'category' : textRole(name, sample)
  if (role === 'number written as text') {
    const cast = numberCast(quoted, sample)
    const nonNumericValues = await frequentValues(connection, table, quoted, `${cast} IS NULL`)
    return {
      role,
      nonNumericValues,
      note: note ?? `Kept as text: not every value is a plain number. ${cast} reads those that are.`,
    }
  }
  const listed = role === 'name' || role === 'category'
  return {
    role,
    note: note ?? textNote(name, sample),
    frequentValues: listed ? await frequentValues(connection, table, quoted) : undefined,
  }
}

/** SQL that reads the numbers in a text column, past the unit and the separators that they are written with. */
function numberCast(column: string, sample: string[]): string {
  const unit = sharedUnit(sample)
  const bare = sample.map((value) => (unit ? value.replace(unit, '') : value))
  const hasDecimalCommas = bare.some((value) => !parseNumber(value) && parseNumber(value, ','))
  const marks = hasDecimalCommas
    ? [
        ['.', ''],
        [',', '.'],
      ]
    : [[',', '']]
  const replacements = [[unit, ''], ...marks, ['△', '-'], ['▲', '-']].filter(
    ([from]) => from && sample.some((value) => value.includes(from)),
  )
  const text = replacements.reduce(
    (sql, [from = '', to = '']) => `replace(${sql}, ${quoteText(from)}, ${quoteText(to)})`,
    column,
  )
  return `TRY_CAST(${text} AS DOUBLE)`
}

async function frequentValues(
  connection: DuckDBConnection,
  table: string,
  column: string,
  condition = 'true',
): Promise<ValueCount[]> {
  const rows = await selectText(
    connection,
    `SELECT ${column}, count(*) FROM ${table} WHERE ${column} IS NOT NULL AND ${condition}
     GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${LISTED_VALUES}`,
  )
  return rows.map(([value = '', count]) => {
    const characters = [...value]
    return {
      value: characters.length > VALUE_LENGTH ? `${characters.slice(0, VALUE_LENGTH).join('')}…` : value,
      count: Number(count),
    }
  })
}
