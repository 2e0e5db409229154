import { readdir, truncate, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { describe, expect, test } from 'vitest'
import { openDuckDb, quoteText } from '../../../src/tables/duckdb.ts'
import { readTables } from '../../../src/tables/read-tables.ts'
import { inFolder, lines, readAll, readCsv, readPath } from './read.ts'

describe('delimited text', () => {
  test.each([
    ['5" pipe', '5" pipe'],
    ['"Best" pizza', '"Best" pizza'],
    ['"a "b", c"', 'a "b", c'],
    ['"a \\"b\\" c"', 'a "b" c'],
    [' "a, b" ', 'a, b'],
    ['"a\r\nb"', 'a\nb'],
    ['="007"', '007'],
  ])('reads the cell %j', async (cell, value) => {
    expect((await readCsv(lines('a,b', `${cell},1`, 'z,2'))).rows).toEqual([
      [value, 1],
      ['z', 2],
    ])
  })

  test.each([
    [lines('a,b', 'x,1', '"y,2', 'z,3'), /^Line 3 opens a quote/],
    [lines('a,b', '"x,1', '"y",2'), /^Line 2 opens a quote/],
    ['<!DOCTYPE html><html></html>', /web page/],
    [Buffer.from([0x89, 0x4b, 3, 4, 0, 0, 0, 1, 2, 0, 0xff, 0]), /not text/],
    ['', /empty/],
  ])('refuses %j', async (content, message) => {
    await expect(readCsv(content)).rejects.toThrow(message)
  })
})

describe('JSON', () => {
  const records = '{"a":1,"b":"x"},{"b":"y","c":{"n":[12345678901234567890.5]}},{"a":9007199254740993}'
  test.each([
    ['json', `[${records}]`],
    ['json', `{"ok":true,"result":{"towns":[${records}]}}`],
    ['jsonl', records.replaceAll('},{"', '}\r\n\n{"')],
    ['json', records.replaceAll('},{"', '}\n{"')],
  ])('records in %s %j keep every digit', async (format, content) => {
    expect(await readAll(content, format)).toMatchObject([
      {
        name: 'data',
        names: ['a', 'b', 'c'],
        rows: [
          [1, 'x', null],
          [null, 'y', '{"n":[12345678901234567890.5]}'],
          ['9007199254740993', null, null],
        ],
      },
    ])
  })

  test('keys that objects inherit are columns like any other', async () => {
    const [table] = await readAll('[{"__proto__":"a","constructor":"b"}]', 'json')
    expect(table).toMatchObject({ names: ['__proto__', 'constructor'], rows: [['a', 'b']] })
  })

  test('rows as arrays have their header found', async () => {
    expect(await readAll('[["a","b"],["x",1]]', 'json')).toMatchObject([{ names: ['a', 'b'], rows: [['x', 1]] }])
  })

  test('each list of records is a table', async () => {
    const tables = await readAll('{"nodes":[{"id":"aoba"},{"id":"kita"}],"links":[{"to":"aoba"}]}', 'json')
    expect(tables.map(({ name, rowCount }) => [name, rowCount])).toEqual([
      ['nodes', 2],
      ['links', 1],
    ])
  })

  test('GeoJSON gives properties, position and geometry', async () => {
    const geometry = { type: 'Point', coordinates: [139.7, 35.6] }
    const features = [
      { type: 'Feature', id: 7, properties: { id: 'a' }, geometry },
      { type: 'Feature', properties: null, geometry: null },
    ]
    expect(await readAll(JSON.stringify({ type: 'FeatureCollection', features }), 'geojson')).toMatchObject([
      {
        names: ['id', 'feature_id', 'longitude', 'latitude', 'geometry'],
        rows: [
          ['a', 7, 139.7, 35.6, JSON.stringify(geometry)],
          [null, null, null, null, null],
        ],
      },
    ])
  })

  test.each([
    '{"name":"app","files":["a","b"],"rule":["warn",{"x":1},{"y":2}],"description":"A settings file"}',
    '[1,2]',
    '[]',
    '"text"',
  ])('%s is no table', async (content) => {
    expect(await readAll(content, 'json')).toEqual([])
  })

  test.each([
    ['json', '[\n{"a":1},\n{"a":}\n]', /^Line 3 is not valid JSON/],
    ['json', '[{"a":1}{"a":2}]', /^Line 1 is not valid JSON/],
    ['json', '[{"a":1},\n{"a":2', /stops short at line 2/],
    ['jsonl', '{"a":1}\n{"a":2}\noops\n', /^Line 3 is not valid JSON/],
    ['json', '[{"a":1},5,{"a":2}]', /^Record 2 is not an object/],
  ])('%s %j is refused', async (format, content, message) => {
    await expect(readAll(content, format)).rejects.toThrow(message)
  })
})

describe.each(['xlsx', 'xls'])('%s', (bookType) => {
  const book = XLSX.utils.book_new()
  const towns = XLSX.utils.aoa_to_sheet([
    ['人口'],
    ['地域', '町', '人口'],
    [null, null, '男', '女'],
    ['北', '青葉', 10, 1.234],
    [null, '緑', null, 2.345],
  ])
  towns['!merges'] = ['A1:D1', 'A2:A3', 'B2:B3', 'C2:D2', 'A4:A5', 'C4:C5'].map(XLSX.utils.decode_range)
  XLSX.utils.book_append_sheet(book, towns, '町別')
  XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet([]), '空')
  XLSX.utils.book_append_sheet(
    book,
    XLSX.utils.aoa_to_sheet([
      ['n', 'm'],
      [1, 2],
    ]),
    '数',
  )
  const content = XLSX.write(book, { bookType, type: 'buffer' })

  test('each sheet is a table, and a merged label, but no merged figure, is in each of its rows', async () => {
    expect(await readAll(content, bookType)).toMatchObject([
      {
        name: '町別',
        notes: ['人口'],
        names: ['地域', '町', '人口/男', '人口/女'],
        rows: [
          ['北', '青葉', 10, 1.234],
          ['北', '緑', null, 2.345],
        ],
      },
      { name: '数', rows: [[1, 2]] },
    ])
  })

  test('an override may be for one sheet', async () => {
    const tables = await readAll(content, bookType, { tables: { 数: { headerRows: [] } } })
    expect(tables.map(({ rowCount }) => rowCount)).toEqual([2, 2])
  })
})

describe('Parquet', () => {
  test('keeps its values, in types that every surface serves', () =>
    inFolder(async (folder) => {
      const path = join(folder, 'blob')
      const { connection, close } = await openDuckDb(':memory:')
      const row = `1::TINYINT a, 0.1::FLOAT b, '007' c, [1, 2] d, TIMESTAMPTZ '2020-01-01 09:00:00+09' e, 1.50::DECIMAL(4,2) f`
      await connection.run(`COPY (SELECT ${row}) TO ${quoteText(path)} (FORMAT parquet)`).finally(close)
      expect(await readPath(path, 'parquet')).toMatchObject([
        {
          types: ['BIGINT', 'DOUBLE', 'VARCHAR', 'VARCHAR', 'TIMESTAMP', 'DECIMAL(4,2)'],
          rows: [[1, 0.1, '007', '[1,2]', '2020-01-01 00:00:00', 1.5]],
        },
      ])
      expect((await readPath(path, 'parquet', { types: { c: 'BIGINT' } }))[0].rows[0][2]).toBe(7)
      await expect(readPath(path, 'parquet', { types: { f: 'BIGINT' } })).rejects.toThrow(
        'does not fit the type BIGINT',
      )
    }))

  test('a damaged file is refused without naming a path', async () => {
    await expect(readAll('not a Parquet file at all', 'parquet')).rejects.toThrow(
      /^The Parquet file cannot be read [^/]*$/,
    )
  })
})

describe('limits', () => {
  const headings = (count) => Array.from({ length: count }, (_, index) => `h${index}`)

  test.each([
    ['csv', lines(headings(2001), headings(2001))],
    ['json', JSON.stringify([Object.fromEntries(headings(2001).map((name) => [name, 1]))])],
  ])('%s with too many columns is refused', async (format, content) => {
    await expect(readAll(content, format)).rejects.toThrow('limit of 2,000 columns')
  })

  test('empty cells past the last column are no columns', async () => {
    const padding = ','.repeat(16_000)
    expect((await readCsv(lines(`a,b${padding}`, `x,1${padding}`))).names).toEqual(['a', 'b'])
  })

  test('a long cell is read, and a row past the limit is refused', async () => {
    expect((await readCsv(lines('a,b', `"${'あ'.repeat(2e6)}",1`))).columns[0].maxLength).toBe(2e6)
    await expect(readCsv(`a,b\n"${'x'.repeat(17e6)}`)).rejects.toThrow(/^Line 2 goes past the limit/)
    await expect(readCsv(`a,b\n"${'x'.repeat(16.8e6)}",1`)).rejects.toThrow(/^Line 2 goes past the limit/)
  })

  test('JSON is read to 500 levels of nesting', async () => {
    const nested = (depth) => readAll(`[{"a":${'['.repeat(depth - 2)}${']'.repeat(depth - 2)}}]`, 'json')
    expect(await nested(500)).toMatchObject([{ rowCount: 1 }])
    await expect(nested(501)).rejects.toThrow('limit of 500 levels')
  })

  test('a file past the size limit is refused unread, and a refusal leaves nothing behind', () =>
    inFolder(async (folder) => {
      const file = { path: join(folder, 'blob'), format: 'csv', target: join(folder, 't.duckdb') }
      await writeFile(file.path, lines('a,b', 'x,1', 'x,2'))
      await expect(readTables({ ...file, overrides: { key: ['a'] } })).rejects.toThrow('The key')
      await truncate(file.path, 9 * 1024 ** 3)
      await expect(readTables(file)).rejects.toThrow('limit of 8 GB')
      expect(await readdir(folder)).toEqual(['blob'])
    }))
})
