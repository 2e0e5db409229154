import type { ExportFormat, Field, Selection, StoredTable } from '../../context/sql.ts'
import { quoteName, quoteText } from '../duckdb.ts'
import { ROW_GROUP } from './instance.ts'
import { kindOf, NOT_SIGNIFICANT } from './kinds.ts'
import { fieldSql, type Statement, selectAll } from './selection.ts'

/** What a spreadsheet would run. Japanese Excel takes the full-width signs too. */
const FORMULA = '^([\\t\\r]|[\\s　]*[-=+@－＝＋＠])'
/** These start like a formula, and are not one. */
const DASH_OR_NEGATIVE = '^[-－]([0-9][0-9,.]*)?$'

function csvHeading({ name }: Field): string {
  const runs = new RegExp(FORMULA).test(name) && !new RegExp(DASH_OR_NEGATIVE).test(name)
  return quoteName(runs ? `'${name}` : name)
}

const isWrittenAsText = (field: Field): boolean => ['text', 'other'].includes(kindOf(field.type))

function csvCell(field: Field): string {
  if (!isWrittenAsText(field)) return fieldSql(field)
  const text = `${fieldSql(field)}::VARCHAR`
  const runs = `regexp_matches(${text}, '${FORMULA}') AND NOT regexp_matches(${text}, '${DASH_OR_NEGATIVE}')`
  return `CASE WHEN ${runs} THEN '''' || ${text} ELSE ${text} END`
}

/** The rule of `toCell`, in SQL. */
function jsonCell(field: Field, { columns }: StoredTable): string {
  const [value, kind] = [fieldSql(field), kindOf(field.type)]
  // Where the column's range or type shows that no value needs its digits as text, none is checked.
  const { min, max } = field.position === 'row' ? { min: 0, max: 0 } : (columns[field.position] ?? {})
  if (kind === 'integer' && [min, max].map(Number).every(Number.isSafeInteger)) return `${value}::BIGINT`
  if (/^DECIMAL\((\d|1[0-5]),/.test(field.type)) return `${value}::DOUBLE`
  const text = `${value}::VARCHAR`
  const double = `${text}::DOUBLE`
  const safe = `${value} BETWEEN ${Number.MIN_SAFE_INTEGER} AND ${Number.MAX_SAFE_INTEGER}`
  const digits = (of: string): string => `regexp_replace(${of}, '${NOT_SIGNIFICANT}', '', 'g')`
  if (kind === 'integer') return `if(${safe}, to_json(${value}::BIGINT), to_json(${text}))`
  const notFinite = `CASE ${text} WHEN 'inf' THEN 'Infinity' WHEN '-inf' THEN '-Infinity' ELSE 'NaN' END`
  if (kind === 'double') return `if(NOT isfinite(${value}), to_json(${notFinite}), to_json(${double}))`
  if (kind !== 'decimal') return value
  const survives = `length(${text}) <= 15 OR abs(${double}) <= ${Number.MAX_SAFE_INTEGER} AND ${digits(text)} = ${digits(`${double}::VARCHAR`)}`
  return `if(${survives}, to_json(${double}), to_json(${text}))`
}

interface Format {
  output(field: Field, index: number, table: StoredTable): string
  options(fields: Field[]): string
  /** What comes before the part that DuckDB writes. */
  opening?(fields: Field[]): string
}

const FORMATS: Record<ExportFormat, Format> = {
  csv: {
    // Without the byte order mark, Japanese Excel reads the file as Shift_JIS.
    opening: (fields) => `\uFEFF${fields.map(csvHeading).join()}\r\n`,
    output: (field, index) => `${csvCell(field)} AS out${index}`,
    options(fields) {
      // Quoted text stays one cell where Excel splits on semicolons.
      const texts = fields.flatMap((field, index) => (isWrittenAsText(field) ? [`out${index}`] : []))
      return `FORMAT csv, HEADER false, NEW_LINE '\\r\\n'${texts.length > 0 ? `, FORCE_QUOTE (${texts.join()})` : ''}`
    },
  },
  'plain-csv': {
    opening: (fields) => `${fields.map(({ name }) => quoteName(name)).join()}\n`,
    output: (field, index) => `${fieldSql(field)} AS out${index}`,
    options: () => 'FORMAT csv, HEADER false',
  },
  json: {
    output: (field, _, table) => `${jsonCell(field, table)} AS ${quoteName(field.name)}`,
    options: () => 'FORMAT json, ARRAY true',
  },
  parquet: {
    output(field) {
      // DuckDB would write a 128-bit integer as a double.
      const exact = field.type.endsWith('HUGEINT') ? '::DECIMAL(38, 0)' : ''
      return `${fieldSql(field)}${exact} AS ${quoteName(field.name)}`
    },
    // A row group is built in memory, so a wide table gets shorter ones.
    options: (fields) => `FORMAT parquet, ROW_GROUP_SIZE ${Math.min(ROW_GROUP, Math.ceil(2e6 / fields.length))}`,
  },
}

export function exportOpening(selection: Selection, format: ExportFormat): string {
  return FORMATS[format].opening?.(selection.fields) ?? ''
}

/** The statement that writes a selection straight into `target`, front to back. */
export function exportStatement(selection: Selection, format: ExportFormat, target: string): Statement {
  const { output, options } = FORMATS[format]
  const { sql, values } = selectAll(
    selection,
    selection.fields.map((field, index) => output(field, index, selection.table)),
  )
  return { sql: `COPY (${sql}) TO ${quoteText(target)} (${options(selection.fields)}, USE_TMP_FILE false)`, values }
}
