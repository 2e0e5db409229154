import { readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { expect, test } from 'vitest'
import { parseDate } from '../../src/text/dates.ts'
import { readPath } from '../tables/reading/read.ts'
import { corpusPath } from './corpus.ts'

const files = readFileSync(corpusPath('EXPECTED.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([path, , headerRows, rowCount, , facts]) => ({ path, headerRows, rowCount: Number(rowCount), facts }))

const SUM = /sum of column (\d+)(?: ".*?")? = ([\d.]+) over (\d+) numeric cells/
const ENDS = /(?:column (\d+)(?: "[^"]*")?|"([^"]*)"): first (?:data row|record) "(.*?)", last "(.*?)"/

test.each(files)('$path has its rows and facts', async ({ path, headerRows, rowCount, facts }) => {
  const [table] = await readPath(corpusPath(path), extname(path).slice(1))
  expect(table.rowCount).toBe(rowCount)
  // An empty row inside a header is not one of its rows here, so only the ends are compared.
  const bounds = (rows) => [rows[0], rows.at(-1)]
  expect(bounds(table.reading.headerRows ?? [])).toEqual(bounds(headerRows.match(/\d+/g)?.map(Number) ?? []))

  const [, summed, sum, count] = SUM.exec(facts) ?? []
  if (summed) {
    const { type, nonNumericValues } = table.columns[summed - 1]
    // Only a column with words among its numbers may be text.
    expect(type === 'VARCHAR').toBe(Boolean(nonNumericValues?.length))
    const numbers = table.rows.map((row) => Number(row[summed - 1] ?? Number.NaN)).filter(Number.isFinite)
    expect(numbers.length).toBe(Number(count))
    expect(numbers.reduce((total, number) => total + number, 0)).toBeCloseTo(Number(sum), 3)
  }

  const [, position, name, ...ends] = ENDS.exec(facts)
  const column = position ? position - 1 : table.names.indexOf(name)
  const expected = table.types[column] === 'DATE' ? ends.map((end) => parseDate(end).date) : ends
  expect([table.rows[0], table.rows.at(-1)].map((row) => String(row[column] ?? ''))).toEqual(expected)

  const [, distinct] = /(\d+) distinct values/.exec(facts) ?? []
  if (distinct) expect(new Set(table.rows.map((row) => row[column])).size).toBe(Number(distinct))
})
