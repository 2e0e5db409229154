import { execFile } from 'node:child_process'
import { utils, write } from '@e965/xlsx'
import { expect, onTestFinished, test } from 'vitest'
import { testSite } from '../support/site.ts'

function workbook(sheets) {
  const book = utils.book_new()
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name)
  return write(book, { type: 'buffer' })
}

test("frictionless validates a dataset's package, with every row of its tables", async () => {
  const t = await testSite()
  onTestFinished(() => t.close())
  await t.write({
    'all/人口.csv': [
      '町丁別の人口,,,,,',
      'コード,町名,人口,割合,調査日,更新',
      '01101," 北, 一丁目","1,200",0.5,令和6年4月1日,2024/4/1 9:30',
      '01102,"南\n二丁目",-,0.25,令和6年4月2日,2024/4/2 10:00',
    ].join('\n'),
    'all/book.xlsx': workbook({
      'A & B': [
        ['name', 'open'],
        ['x', true],
      ],
      二: [
        ['+change', 'note'],
        [1, '=a'],
        [2, 'b'],
      ],
    }),
    'all/notes.md': '# Notes\n\nText.\n',
  })
  await t.import('all', {
    dataset: 'all',
    changes: { organization: '見本市', tags: ['人口'], license: { id: 'CC BY 4.0', title: 'Attribution', url: null } },
  })
  const address = `${await t.listen()}/datasets/all/datapackage.json`

  const report = await new Promise((resolve) =>
    execFile('frictionless', ['validate', address, '--json'], (error, out) => resolve(out ? JSON.parse(out) : error)),
  )
  expect(report).toMatchObject({ errors: [], tasks: Array(4).fill({ errors: [] }), valid: true })
  expect(report.tasks.map(({ stats }) => stats.rows).sort()).toEqual([1, 2, 2, undefined])
})
