import { describe, expect, test } from 'vitest'
import { compoundFile } from '../../formats/fixtures/binary.ts'
import { pptxParts, shape, zip } from '../../formats/fixtures/office.ts'
import { extracting, textOf } from './fixtures/extracting.ts'
import { BODY, OTHER, placeholder, pptStreams, TITLE, table, text, textBox } from './fixtures/ppt.ts'

const extract = extracting('pptx')
const rows = [
  ['年', '人口'],
  ['2020', '1400'],
]
const drawnRow = (cells) => `<a:tr>${cells.map((cell) => `<a:tc>${shape(cell)}</a:tc>`).join('')}</a:tr>`

describe.each([
  [
    'pptx',
    zip(
      pptxParts([
        {
          shapes: `<p:grpSp>${shape('本文')}</p:grpSp>${shape('計画\n概要', 'ctrTitle')}${shape('1', 'sldNum')}`,
          notes: shape('補足', 'body') + shape('1', 'sldNum'),
        },
        { shapes: shape('', 'title') },
        { shapes: `${shape('枠')}<p:graphicFrame><a:tbl>${rows.map(drawnRow).join('')}</a:tbl></p:graphicFrame>` },
        { shapes: shape('結び', 'title') },
      ]),
    ),
  ],
  [
    'ppt',
    compoundFile(
      pptStreams([
        Array(5).fill({ listed: text(TITLE, '消した題'), shapes: [textBox(OTHER, '消した文')] }),
        [
          { listed: [text(BODY, '本文'), text(TITLE, '計画\v概要')], shapes: [placeholder(OTHER, '*')], notes: '補足' },
          {},
          { shapes: [textBox(TITLE, '枠'), table(rows)] },
          { shapes: [placeholder(TITLE, '結び')] },
        ],
      ]),
    ),
  ],
])('%s', (format, bytes) => {
  test('gives the slides as last saved, in order, with their titles, tables and notes', async () => {
    expect(await extract(bytes, format)).toEqual({
      unit: 'slide',
      count: 4,
      blocks: [
        { position: 1, headings: ['計画 概要'], text: '計画\n概要\n本文\n\nNotes:\n補足' },
        { position: 2, headings: [], text: '' },
        { position: 3, headings: [], text: '枠\n年\t人口\n2020\t1400' },
        { position: 4, headings: ['結び'], text: '結び' },
      ],
      headings: [
        { title: '計画 概要', level: 1, from: 1, to: 1 },
        { title: '結び', level: 1, from: 4, to: 4 },
      ],
      unreadable: [2],
      partlyUnreadable: [],
    })
  })

  test('says that it is incomplete when it is cut short', async () => {
    await expect(extract(bytes.subarray(0, bytes.length / 2), format)).rejects.toThrow('damaged or incomplete')
  })
})

test('SmartArt is read from its own part', async () => {
  const slide = {
    shapes: '<p:graphicFrame><dgm:relIds r:dm="diagram.xml"/></p:graphicFrame>',
    diagram: shape('計画\n実行'),
  }
  expect(textOf(await extract(zip(pptxParts([slide]))))).toBe('計画\n実行')
})

test('a locked PPT says so', async () => {
  await expect(extract(compoundFile(pptStreams([[]], { locked: true })), 'ppt')).rejects.toThrow(
    'locked with a password',
  )
})
