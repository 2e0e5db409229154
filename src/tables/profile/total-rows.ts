import type { DuckDBConnection } from '@duckdb/node-api'
import type { ColumnProfile } from '../../../generated/types.ts'
import { quoteName, quoteText, selectText } from '../duckdb.ts'
import { isTotalLabel, TOTAL_HINT, TOTAL_LABEL } from '../layout/totals.ts'
import { findSubtotals } from './subtotals.ts'

const LABEL_COLUMNS = 5
const FIGURE_COLUMNS = 8
const LISTED = 8
/** Tables with unmarked subtotals are made to be printed, and so are short. */
const MAX_PRINTED_ROWS = 5000
const ADVICE = 'Leave them out of sums, or the same things are counted twice.'

interface Table {
  connection: DuckDBConnection
  sqlName: string
  rowCount: number
}

/** Warnings of the rows that are totals of other rows: by their labels, their area codes, or their figures. */
export async function totalRowWarnings(table: Table, columns: ColumnProfile[]): Promise<string[]> {
  const figures = columns.filter(({ role, type }) => role === 'number or date' && /INT|DECIMAL|DOUBLE/.test(type))
  if (figures.length === 0 && !columns.some(({ role }) => role === 'number written as text')) return []
  const labels = columns.filter(({ type, role }) => type === 'VARCHAR' && role !== 'free text').slice(0, LABEL_COLUMNS)
  const warnings: (string | undefined)[] = await labelledTotals(table, labels)
  const coded = columns.find((column) => column.municipalityCode)
  if (coded) warnings.push(await prefectureTotals(table, coded))
  const summed = figures.slice(0, FIGURE_COLUMNS)
  warnings.push(await subtotalRows(table, summed, labels))
  if (!warnings.some(Boolean)) warnings.push(await summedRow(table, summed, columns))
  return warnings.filter((warning) => warning !== undefined)
}

const isTotal = ({ name }: ColumnProfile): string =>
  `CASE WHEN regexp_matches(${quoteName(name)}, ${quoteText(TOTAL_HINT)}, 'i')
   THEN regexp_matches(replace(replace(${quoteName(name)}, ' ', ''), '　', ''), ${quoteText(TOTAL_LABEL)}, 'i') END`

/** A warning for each column whose labels mark rows that the columns before it do not. */
async function labelledTotals({ connection, sqlName, rowCount }: Table, labels: ColumnProfile[]): Promise<string[]> {
  const warnings: string[] = []
  const marked = ['false']
  for (const label of labels) {
    const column = quoteName(label.name)
    const found = await selectText(
      connection,
      `SELECT ${column}, sum(count(*)) OVER (), count(*) OVER (), bool_and(bool_and((${marked.join(' OR ')}) IS TRUE)) OVER ()
       FROM ${sqlName} WHERE ${isTotal(label)} GROUP BY 1 ORDER BY length(${column}), 1 LIMIT ${LISTED}`,
    )
    const [, count, distinct, isKnown] = found[0] ?? []
    // A label that nearly every row has says what the table covers.
    if (!count || isKnown === 'true' || Number(count) > rowCount * 0.75) continue
    const more = Number(distinct) > found.length ? `, and ${Number(distinct) - found.length} more like them` : ''
    const values = found.map(([value = '']) => quoteText(value)).join(', ')
    warnings.push(`Rows that look like totals: ${count}, where ${column} is ${values}${more}. ${ADVICE}`)
    marked.push(isTotal(label))
  }
  return warnings
}

async function prefectureTotals(
  { connection, sqlName, rowCount }: Table,
  column: ColumnProfile,
): Promise<string | undefined> {
  const condition = `${column.municipalityCode?.joinExpression} LIKE '%000'`
  const [[count] = []] = await selectText(connection, `SELECT count(*) FROM ${sqlName} WHERE ${condition}`)
  // A table of prefectures has no municipalities to count twice.
  if (Number(count) === 0 || Number(count) === rowCount) return undefined
  return `Rows for a whole prefecture or the nation, which may be totals: ${count}, where ${condition}. A designated city may also be listed beside its wards. ${ADVICE}`
}

/** Names the rows that add up their neighbours, unless their labels have given them away already. */
async function subtotalRows(
  { connection, sqlName, rowCount }: Table,
  figures: ColumnProfile[],
  labels: ColumnProfile[],
): Promise<string | undefined> {
  if (rowCount > MAX_PRINTED_ROWS || labels.length === 0 || figures.length === 0) return undefined
  const names = [...labels, ...figures].map(({ name }) => quoteName(name))
  const rows = await selectText(connection, `SELECT ${names.join(', ')} FROM ${sqlName}`)
  const found = findSubtotals(rows.map((row) => row.slice(labels.length).map((cell) => Number(cell ?? 0))))
    .map((index) => (rows[index] ?? []).slice(0, labels.length).filter((cell) => cell !== undefined))
    .filter((cells) => !cells.some(isTotalLabel))
  if (found.length === 0) return undefined
  const listed = found.slice(0, LISTED).map((cells) => quoteText([...new Set(cells)].slice(0, 4).join(' ')))
  const more = found.length > LISTED ? `, and ${found.length - LISTED} more` : ''
  return `Rows that look like totals, as they add up the rows next to them: ${listed.join(', ')}${more}. ${ADVICE}`
}

/** A grand total is half its column's sum, or a third or a quarter where there are subtotals too. */
async function summedRow(
  { connection, sqlName, rowCount }: Table,
  figures: ColumnProfile[],
  columns: ColumnProfile[],
): Promise<string | undefined> {
  const label = columns.find(({ role }) => role === 'name') ?? columns[0]
  if (rowCount < 4 || figures.length === 0 || !label) return undefined
  const sums = figures.map(({ name }) => `sum(CAST(${quoteName(name)} AS DOUBLE))`)
  const [totals = []] = await selectText(connection, `SELECT ${sums.join(', ')} FROM ${sqlName}`)
  const summed = figures.filter(({ max }, index) => {
    const levels = Number(totals[index]) / Number(max)
    return (
      Number(max) >= 100 &&
      levels > 1.5 &&
      levels < Math.min(4.5, rowCount / 2 + 0.5) &&
      Math.abs(levels - Math.round(levels)) < 1e-6
    )
  })
  if (summed.length < Math.min(2, figures.length)) return undefined
  const condition = summed.map(({ name, max }) => `${quoteName(name)} = ${max}`).join(' AND ')
  const rows = await selectText(
    connection,
    `SELECT ${quoteName(label.name)} FROM ${sqlName} WHERE ${condition} LIMIT 2`,
  )
  if (rows.length !== 1) return undefined
  return `Rows that look like totals: the one where ${quoteName(label.name)} is ${quoteText(rows[0]?.[0] ?? '')} has the sum of other rows' figures, and there may be subtotals. ${ADVICE}`
}
