import type {
  ColumnProfile,
  JoinResult,
  ODataStatus,
  QueryResult,
  QueryRows,
  Source,
  TableSchema,
  ValueCount,
} from '../../../../generated/types.ts'
import { quoteName } from '../../../tables/duckdb.ts'
import { field, joinLines, oneLine, plural, versionLine } from './lines.ts'

const counted = (values: ValueCount[] = []): string =>
  values.map(({ value, count }) => `${JSON.stringify(value)} (${count})`).join(', ')

function columnLines(column: ColumnProfile): string {
  const { name, type, role, nullable, nullCount, min, max, conversions = [], municipalityCode: code } = column
  const nulls = nullable ? `nullable (${plural(nullCount, 'null')})` : 'not null'
  const range = min === undefined ? '' : `, min ${min}, max ${max}`
  return joinLines(
    oneLine(`- ${quoteName(name)}: ${type}, ${role}, ${nulls}${range}`),
    field('  Most frequent', counted(column.frequentValues)),
    field('  Not numbers', counted(column.nonNumericValues)),
    field('  Converted', conversions.map(({ description, count }) => `${description} (${count})`).join('; ')),
    field('  Municipality code', code && `${code.digits} digits. Join other tables on ${code.joinExpression}`),
    field('  Note', column.note),
  )
}

function odataLines({ served, reason, url, key = [], addedKeyReason, caution }: ODataStatus): string {
  if (!served) return joinLines(field('OData', `not served. ${reason}`))
  const identity = addedKeyReason ? `a row number, added because ${addedKeyReason}` : 'the primary key'
  return joinLines(field('OData', url), field('  Key', `${key.join(', ')} (${identity})`), field('  Caution', caution))
}

function sourceLines(label: string, source: Source, table = 'data'): string {
  const sheet = table === 'data' ? '' : `, table "${table}"`
  return joinLines(
    field(label, `${source.resourceName}${sheet}, in ${source.datasetTitle} (${source.dataset})`),
    versionLine(source),
    field('URL', source.url),
  )
}

export function getResourceSchema(schema: TableSchema): string {
  const { source, table, tables, columns } = schema
  if (!schema.queryable) return joinLines(field('Not queryable', schema.reason), sourceLines('Resource', source))
  const sheets = tables.map(({ name, rowCount }) => `"${name}" (${plural(rowCount, 'row')})`).join(', ')
  const choosing = tables.length > 1 ? `, passing table ${JSON.stringify(table)}` : ''
  return joinLines(
    sourceLines('Resource', source, table),
    tables.length > 1 && field('Tables (choose one with table)', sheets),
    field('Rows', schema.rowCount),
    field('Primary key', schema.primaryKey.map(quoteName).join(', ')),
    ...schema.notes.map((note) => field('Note', note)),
    ...schema.warnings.map((warning) => field('Warning', warning)),
    `Columns (${columns.length}):`,
    ...columns.map(columnLines),
    `Query it with query_resource${choosing}. In SQL the table is named data.`,
    field('Example', schema.exampleQuery),
    odataLines(schema.odata),
  )
}

/** Whatever could end a cell or start a link, a tag or emphasis. An underscore inside a word starts nothing. */
const MARKUP = /[\\|`*~[\]<]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu

function markdownCell(cell: unknown): string {
  if (cell === null) return 'NULL'
  const text = typeof cell === 'string' ? cell : JSON.stringify(cell)
  return text.replace(MARKUP, '\\$&').replace(/\r\n|[\r\n\u2028\u2029]/g, '<br>')
}

const markdownRow = (cells: unknown[]): string => `| ${cells.map(markdownCell).join(' | ')} |`

function resultLines({ columns, rows, rowCount, truncated, warnings }: QueryRows): string {
  return joinLines(
    markdownRow(columns.map(({ name }) => name)),
    markdownRow(columns.map(() => '---')),
    rows.length > 0 && rows.map(markdownRow).join('\n'),
    '',
    `${plural(rowCount, 'row')}${truncated ? ' (truncated)' : ''}.`,
    ...warnings.map((warning) => field('Warning', warning)),
  )
}

export function queryResource(result: QueryResult): string {
  return joinLines(resultLines(result), sourceLines('Source', result.source, result.table))
}

export function queryResources(result: JoinResult): string {
  const sources = result.sources.map((source) => sourceLines(`Source of ${source.alias}`, source, source.table))
  return joinLines(resultLines(result), ...sources)
}
