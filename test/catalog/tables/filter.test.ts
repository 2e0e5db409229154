import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseSelection } from '../../../src/catalog/tables/filter/selection.ts'
import { search } from '../../support/fuzzing.ts'
import { workshop } from '../../tables/sql/stored-tables.ts'
import { condition, row, rowsAsSql } from './filter-model.ts'

const seed = 20_240_401
const shop = workshop()
const engine = shop.engine()
const rows = fc.sample(row, { seed, numRuns: 60 })
const table = await shop.table(rowsAsSql(rows))
const numbered = rows.map((cells, index) => ({ ...cells, RowId: index + 1 }))

async function rowIds(query, window = {}, from = table) {
  const selection = parseSelection(from, { columns: 'RowId', ...query })
  const page = await engine.page(selection, { offset: 0, maxRows: 100, maxBytes: 1e6, ...window })
  return { ids: page.rows.flat(), total: page.total }
}

test('a filter keeps exactly the rows that the specification says', async () => {
  const agrees = fc.asyncProperty(condition, async ({ text, of }) => {
    const ids = numbered.filter((cells) => of(cells) === true).map(({ RowId }) => RowId)
    expect(await rowIds({ filter: text })).toEqual({ ids, total: ids.length })
  })
  await fc.assert(agrees, search(seed, 400))
})

test('any page of any sort has nulls lowest, and ties in the order of the file', async () => {
  const key = fc.tuple(fc.constantFrom('n', 'word', 'day', 'flag'), fc.constantFrom('asc', 'desc'))
  const rising = (a, b) => (a === b ? 0 : a === null || (b !== null && a < b) ? -1 : 1)
  const agrees = fc.asyncProperty(
    fc.array(key, { maxLength: 3 }),
    fc.nat(65),
    fc.nat(20),
    async (keys, offset, maxRows) => {
      const order = (a, b) =>
        keys.map(([name, way]) => rising(a[name], b[name]) * (way === 'asc' ? 1 : -1)).find(Boolean) ?? 0
      const expected = numbered.toSorted(order).slice(offset, offset + maxRows)
      const { ids } = await rowIds({ sort: keys.map((each) => each.join(' ')).join() }, { offset, maxRows })
      expect(ids).toEqual(expected.map(({ RowId }) => RowId))
    },
  )
  await fc.assert(agrees, { seed, numRuns: 80 })
})

test('a damaged filter runs or is refused, and is never a fault of the server', async () => {
  const splice = fc.constantFrom(
    '',
    '(',
    ')',
    "'",
    '"',
    ',',
    ' null ',
    '-',
    ' 1e999 ',
    ' 2024-13-45 ',
    ';',
    '/',
    '\0',
    '$',
  )
  const survives = fc.asyncProperty(condition, fc.nat(), fc.nat(4), splice, async ({ text }, at, cut, added) => {
    const filter = text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut)
    expect([200, 400, 501]).toContain(
      await rowIds({ filter }).then(
        () => 200,
        (error) => error.status ?? error,
      ),
    )
  })
  await fc.assert(survives, search(seed, 400))
})

const kinds = await shop.table(`FROM (VALUES
  (9007199254740993, 0.30000000000000004::DOUBLE, 0.1::FLOAT, TIMESTAMP '2024-04-01 00:30:00', TIME '09:30', [1], 7),
  (9007199254740992, 0.3, 0.5, TIMESTAMP '2024-03-31 23:59:59.5', TIME '10:00', NULL, 8)
) v(big, double, float, stamp, clock, list, "10年")`)

test.each([
  'big eq 9007199254740993',
  'double eq 0.30000000000000004',
  'double gt 3e-1 and double lt INF',
  'float eq 0.1',
  'stamp eq 2024-04-01T09:30+09:00',
  'stamp eq 2024-04-01T09:30:00 09:00 and float lt 1e 3',
  'stamp ge 2024-04-01',
  'date(stamp) eq 2024-04-01 and minute(stamp) eq 30 and year(stamp) eq 2024',
  'clock lt 10:00 and hour(clock) eq 9',
  'list ne null',
  '10年 EQ 7 AND _10年 lt 8 and 10年 div 2.0 eq 3.5',
  Array.from({ length: 600 }, (_, index) => `10年 eq ${7 - index}`).join(' or '),
])('filter %# keeps the first row alone', async (filter) => {
  expect((await rowIds({ filter }, {}, kinds)).ids).toEqual([1])
})

const edges = await shop.table(`FROM (VALUES ('NaN'::DOUBLE, 'abcd'), (1, '\t　a \n'), (NULL, NULL)) v(x, s)`)

test.each([
  ['x gt 0', [2]],
  ['x eq NaN or x lt NaN', []],
  ['x ne x', [1]],
  ['x eq null', [3]],
  ['not (s in ())', [1, 2, 3]],
  ["substring(s,-2) eq 'cd' and substring(s,-1,1) eq 'd' and substring(s,-9,2) eq 'ab'", [1]],
  ["trim(s) eq 'a'", [2]],
  ['RowId div 0 eq null and RowId mod 0 eq null', [1, 2, 3]],
])('%s keeps the rows %j', async (filter, ids) => {
  expect((await rowIds({ filter }, {}, edges)).ids).toEqual(ids)
})

test('a column headed rowid does not disturb paging', async () => {
  const own = await shop.table('SELECT 100 - range AS rowid FROM range(5)')
  expect((await rowIds({ columns: 'rowid,RowId_' }, { offset: 3 }, own)).ids).toEqual([97, 4, 96, 5])
})

test('a page has a row even when that row is over the size limit', async () => {
  expect((await rowIds({}, { maxBytes: 1 })).ids).toEqual([1])
})

test.each([
  [{ filter: '価格 gt 1' }, 400, 'There is no column "価格". The nearest is "価格_円".'],
  [{ filter: 'word eq 13113' }, 400, '"word" (text) cannot be compared with 13113 (number)'],
  [{ filter: 'n = 1' }, 400, 'expected an operator (eq, ne, gt, ge, lt, le, in, and, or) at character 3'],
  [{ filter: "word eq 'open" }, 400, 'never closed'],
  [{ filter: 'n eq' }, 400, 'found the end'],
  [{ filter: 'n add 1' }, 400, 'is not a condition'],
  [{ filter: "contains(n,'1')" }, 400, 'contains takes (text, text)'],
  [{ filter: 'constructor(n)' }, 400, 'no function named constructor'],
  [{ filter: 'day eq 2024-02-30' }, 400, '2024-02-30'],
  [{ filter: '('.repeat(9000) }, 400, 'nested'],
  [{ filter: `flag${' ge flag'.repeat(60)}` }, 400, 'too complex'],
  [{ sort: '2020 desc' }, 400, 'double quotes'],
  [{ columns: 'n,' }, 400, 'expected a column'],
  [{ filter: 'cast(n,Edm.String) eq word' }, 501, 'cast'],
  [{ filter: 'day lt now()' }, 501, 'now'],
  [{ filter: "day add duration'P1D' eq day" }, 501, 'duration'],
  [{ filter: 'n eq hour(2024-04-01T09:00:00+09:00)' }, 501, 'UTC'],
  [{ filter: "substring(word,1,-1) eq 'a'" }, 400, 'negative'],
])('refusal %# says what is wrong', async (query, status, detail) => {
  await expect(rowIds(query)).rejects.toMatchObject({ status, detail: expect.stringContaining(detail) })
})
