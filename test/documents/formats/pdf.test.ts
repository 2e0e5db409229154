import { describe, expect, test } from 'vitest'
import { extracting, textOf } from './fixtures/extracting.ts'
import { FIRST_EXTRA, japanese, latin, pdf, pdfString } from './fixtures/pdf.ts'

const extract = extracting('pdf')
const readPage = async (content, rest) => textOf(await extract(pdf({ pages: [content], ...rest })))
const ref = (index) => `${FIRST_EXTRA + index} 0 R`

describe('text', () => {
  test('Japanese is read through its CMap, with no font embedded', async () => {
    expect(await readPage(japanese('情報公開条例', 50, 700) + japanese('第一条', 50, 680))).toBe('情報公開条例\n第一条')
  })

  const columns = japanese('春はあけぼの', 500, 700, 'Down') + japanese('夏は夜', 480, 700, 'Down')
  const oneByOne = (text, x) => [...text].map((character, at) => japanese(character, x, 700 - at * 13)).join('')
  test.each([
    ['in a vertical font', columns, ''],
    ['inside a form', '/Form Do', columns],
    ['placed a character at a time', oneByOne('春はあけぼの', 500) + oneByOne('夏は夜', 480), ''],
  ])('columns %s are read from right to left', async (_, content, form) => {
    expect(await readPage(content, { form })).toBe('春はあけぼの\n夏は夜')
  })

  test('the thin space between Japanese and Latin is no space, and a wide one is', async () => {
    const line = japanese('第', 50, 700) + latin('2', 65, 700) + japanese('次', 75, 700) + latin('100', 130, 700)
    expect(await readPage(line)).toBe('第2次 100')
  })

  test('ruby does not split its word', async () => {
    const line = japanese('人口が稠', 50, 700) + japanese('ちゅう', 84, 712, 'Across', 5) + japanese('密だ', 98, 700)
    expect(await readPage(line + japanese('次の行', 50, 680))).toBe('人口が稠密だ\nちゅう\n次の行')
  })

  test('a hyphen that only splits a word goes, and one in a name stays', async () => {
    const lines = ['open govern-', 'ment and e-', 'stat'].map((line, at) => latin(line, 50, 700 - at * 14))
    expect(await readPage(lines.join(''))).toBe('open government and e-stat')
  })
})

describe('what cannot be read', () => {
  const unmapped = 'BT /Unmapped 12 Tf 50 600 Td <00370052004e005c0052> Tj ET\n'

  test('is reported by page, and left out', async () => {
    const pages = [latin('one', 50, 700), '0 0 9 9 re f', unmapped, latin('four', 50, 700) + unmapped]
    const document = await extract(pdf({ pages }))
    expect(document.blocks.map(({ position, text }) => [position, text])).toEqual([
      [1, 'one'],
      [2, ''],
      [3, ''],
      [4, 'four'],
    ])
    expect(document).toMatchObject({ unreadable: [2, 3], partlyUnreadable: [{ position: 4, characters: 5 }] })
  })

  test('does not include a font without a map whose codes are plain words', async () => {
    expect(await readPage('BT /Bitmap 12 Tf 50 600 Td (Annual report on housing) Tj ET')).toBe(
      'Annual report on housing',
    )
    expect(await readPage('BT /Bitmap 12 Tf 50 600 Td (!"#$%"&#*+) Tj ET')).toBe('')
  })

  test('a locked file, and one cut short, say so', async () => {
    const key = `<${'ab'.repeat(32)}>`
    const trailer = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`
    await expect(extract(pdf({ pages: [''], trailer }))).rejects.toThrow('locked with a password')
    await expect(extract(pdf({ pages: [''] }).subarray(0, 200))).rejects.toThrow('damaged or incomplete')
  })
})

test('pages carry their printed number where it differs', async () => {
  const { blocks } = await extract(
    pdf({ pages: ['', '', ''], catalog: '/PageLabels<</Nums[0<</S/r>>2<</S/D/St 3>>]>>' }),
  )
  expect(blocks.map(({ label }) => label)).toEqual(['i', 'ii', undefined])
})

describe('headings', () => {
  const tagged = (id, content) => `/Span<</MCID ${id}>>BDC ${content} EMC\n`
  const pages = [
    latin('Cover', 50, 750) + tagged(0, latin('1 Scope', 50, 700)) + latin('First.', 50, 680),
    latin('More.', 50, 700) + tagged(0, latin('1.1 Terms', 50, 600)) + latin('Second.', 50, 580),
    latin('3', 300, 30) + latin('Annex', 50, 700),
  ]
  const tags = [
    `<</Type/StructTreeRoot/K[${ref(1)} ${ref(2)}]/RoleMap<</Sub/H2>>/ParentTree<</Nums[0[${ref(1)}]1[${ref(2)}]]>>>>`,
    `<</Type/StructElem/S/H1/P ${ref(0)}/Pg @1/K 0>>`,
    `<</Type/StructElem/S/Sub/P ${ref(0)}/Pg @2/K 0>>`,
  ]
  const withOutline = (...bookmarks) =>
    extract(
      pdf({
        pages,
        catalog: `/MarkInfo<</Marked true>>/StructTreeRoot ${ref(0)}/Outlines<<${bookmarks.length > 0 ? `/First ${ref(3)}` : ''}>>`,
        objects: [...tags, ...bookmarks],
      }),
    )

  test('bookmarks cut pages where their sections start', async () => {
    const { headings, blocks } = await withOutline(
      `<</Title(Scope)/Dest[@1/Fit]/First ${ref(4)}/Next ${ref(5)}>>`,
      `<</Title${pdfString('用語')}/A<</S/GoTo/D[@2/XYZ 0 615 0]>>>>`,
      `<</Title(Annex)/Dest[@3/Fit]/Next ${ref(6)}>>`,
      `<</Title(Elsewhere)/A<</S/GoToR/F(other.pdf)/D[0/Fit]>>/Next ${ref(3)}>>`,
    )
    expect(headings).toEqual([
      { title: 'Scope', level: 1, from: 1, to: 2 },
      { title: '用語', level: 2, from: 2, to: 2 },
      { title: 'Annex', level: 1, from: 3, to: 3 },
      { title: 'Elsewhere', level: 1, from: null, to: null },
    ])
    expect(blocks).toEqual([
      { position: 1, headings: [], text: 'Cover' },
      { position: 1, headings: ['Scope'], text: '1 Scope\nFirst.' },
      { position: 2, headings: ['Scope'], text: 'More.' },
      { position: 2, headings: ['Scope', '用語'], text: '1.1 Terms\nSecond.' },
      { position: 3, headings: ['Annex'], text: '3\nAnnex' },
    ])
  })

  test.each([[[]], [['<</Title(Nowhere)>>']]])(
    'tags stand in where no bookmark leads to a page: %j',
    async (bookmarks) => {
      expect((await withOutline(...bookmarks)).headings).toEqual([
        { title: '1 Scope', level: 1, from: 1, to: 3 },
        { title: '1.1 Terms', level: 2, from: 2, to: 3 },
      ])
    },
  )

  test.each([
    ['<82cd82b682df82c9>', 'はじめに'],
    ['<feffa4cfa4b8a4e1a4cb>', 'はじめに'],
    ['<e381afe38198e38281e381ab>', 'はじめに'],
    ['(R\\351sum\\351s)', 'Résumés'],
    [pdfString('한국'), '한국'],
  ])('the title %s reads %s', async (written, title) => {
    expect((await withOutline(`<</Title${written}/Dest[@1/Fit]>>`)).headings[0].title).toBe(title)
  })
})
