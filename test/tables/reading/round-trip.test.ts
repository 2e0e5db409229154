import fc from 'fast-check'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { RowSplitter } from '../../../src/tables/formats/delimited-rows.ts'
import { readAll } from './read.ts'

const runs = (numRuns) => ({ seed: 20240401, numRuns })
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`
const characters = (set) => fc.string({ unit: fc.constantFrom(...set), maxLength: 8 })

/** A column's cells, each as the value that it means and the text that a person writes for it. */
const CELLS = [
  characters('abc 青葉区町,;\t|"\n\'#').map((text) => [`町${text}a`, `町${text}a`]),
  fc.integer({ min: -1e9, max: 1e9 }).map((n) => [n, n.toLocaleString('en').replace('-', '△')]),
  fc.bigInt({ min: 10n ** 17n, max: 10n ** 25n }).map((n) => [String(n), String(n)]),
  fc.integer({ min: -1e6, max: 1e6 }).map((n) => [n / 100, (n / 100).toFixed(2)]),
  fc.nat(9999).map((n) => [`0${n}`, `0${n}`]),
  fc.integer({ min: 0, max: 20_000 }).map((days) => {
    const date = new Date(days * 86_400_000)
    return [date.toISOString().slice(0, 10), date.toLocaleDateString('ja', { timeZone: 'UTC' })]
  }),
]
const HEADINGS = ['名称', '人口（人）', '面積 "km2"', '区分,種別', '年月日', '住所']

const tables = fc.array(fc.constantFrom(...CELLS), { minLength: 2, maxLength: 5 }).chain((kinds) => {
  const cells = kinds.map((kind, column) =>
    column ? fc.oneof({ weight: 5, arbitrary: kind }, fc.constant([null, ''])) : kind,
  )
  return fc.array(fc.tuple(...cells), { minLength: 1, maxLength: 12 })
})

const savings = fc.record({
  separator: fc.constantFrom(',', ';', '\t', '|'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf-8', 'cp932', 'utf-16'),
  quoteAll: fc.boolean(),
  above: fc.constantFrom([], [['町別の人口']], [['第1表'], []], [['# 統計課']]),
  below: fc.constantFrom([], [[], []], [['注) 速報値である。']]),
})

test('a table comes back the same however it is saved as text', () =>
  fc.assert(
    fc.asyncProperty(tables, savings, async (rows, { separator, lineEnd, encoding, quoteAll, above, below }) => {
      const names = HEADINGS.slice(0, rows[0].length)
      const write = (cell) => (quoteAll || cell.includes(separator) || /["\n]/.test(cell) ? quoted(cell) : cell)
      const grid = [...above, names, ...rows.map((row) => row.map(([, text]) => text)), ...below]
      const text = grid.map((cells) => cells.map(write).join(separator)).join(lineEnd)
      const [table] = await readAll(iconv.encode(text, encoding), 'csv')
      expect(table).toMatchObject({ names, rows: rows.map((row) => row.map(([value]) => value)) })
    }),
    runs(Number(process.env.RUNS ?? 80)),
  ))

test('a table comes back the same from JSON and JSON Lines', () =>
  fc.assert(
    fc.asyncProperty(tables, fc.boolean(), async (rows, asLines) => {
      const values = rows.map((row) => row.map(([value]) => value))
      const records = values.map((row) =>
        JSON.stringify(Object.fromEntries(row.map((value, at) => [HEADINGS[at], value]))),
      )
      const [table] = await (asLines ? readAll(records.join('\n'), 'jsonl') : readAll(`[${records}]`, 'json'))
      expect(table.rows).toEqual(values)
    }),
    runs(25),
  ))

test('rows split the same wherever the chunks end', () => {
  const grids = fc.array(
    fc.array(
      characters('a,"\n é').map((text) => `a${text}z`),
      { minLength: 1, maxLength: 4 },
    ),
  )
  fc.assert(
    fc.property(grids, fc.integer({ min: 1, max: 9 }), fc.constantFrom('\n', '\r\n', '\r'), (grid, size, lineEnd) => {
      const text = grid
        .map((cells) => cells.map((cell) => (/[,"\n]/.test(cell) ? quoted(cell) : cell)).join())
        .join(lineEnd)
      const [splitter, rows] = [new RowSplitter(','), []]
      for (let at = 0; at < text.length; at += size) splitter.write(text.slice(at, at + size), rows)
      splitter.write('', rows, true)
      expect(rows.map(({ number, cells }) => [number, cells])).toEqual(grid.map((cells, index) => [index + 1, cells]))
    }),
    runs(500),
  )
})
