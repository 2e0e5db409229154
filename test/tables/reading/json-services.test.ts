import { expect, test } from 'vitest'
import { readAll } from './read.ts'

const rows = [
  ['Aoba', 12],
  ['Midori', 7],
]
const records = rows.map(([town, n]) => ({ town, n }))

test.each([
  ['names beside rows', { columns: ['town', 'n'], index: [0, 1], data: rows }],
  [
    'fields beside rows',
    {
      fields: [
        { id: 'town', type: 'text' },
        { id: 'n', type: 'int' },
      ],
      records: rows,
    },
  ],
  [
    'fields beside records',
    {
      result: {
        fields: [
          { id: 'town', type: 'text, as it was typed' },
          { id: 'n', type: 'a whole number' },
        ],
        records,
      },
    },
  ],
  [
    'columns deep in metadata',
    {
      meta: {
        view: {
          columns: [
            { id: 1, name: 'town' },
            { id: 2, name: 'n' },
          ],
        },
      },
      data: rows,
    },
  ],
  ['paging before records', [{ page: 1 }, records]],
])('JSON with %s gives the records first, under their names', async (_, document) => {
  expect((await readAll(JSON.stringify(document), 'json'))[0]).toMatchObject({ names: ['town', 'n'], rows })
})

test('the attributes of ArcGIS features are columns', async () => {
  const features = records.map((attributes) => ({ attributes, geometry: { x: 1, y: 2 } }))
  expect((await readAll(JSON.stringify({ features }), 'json'))[0].names).toEqual(['town', 'n', 'geometry'])
})
