import { afterAll, describe, expect, test } from 'vitest'
import { docxParts, pptxParts, shape, wordParagraph, zip } from '../../formats/fixtures/office.ts'
import { connectMcp } from '../../support/mcp.ts'
import { testSite } from '../../support/site.ts'
import { pageOf, pdfOf, publish, textOf, times, UNMAPPED, workbookOf } from './files.ts'

const t = await testSite()
afterAll(t.close)
const client = t.client()
const mcp = await connectMcp(t.app, '/api/mcp')

const LONG = times(300, (line) => `${line}行目の𠮷田さんの話。${'続き'.repeat(line % 40)}`).join('\n')
const ONE_LINE = '𠮷'.repeat(3000)
const ids = await publish(t, {
  'plan.pdf': pdfOf(
    [pageOf('表紙'), pageOf('総論の本文'), '', pageOf('人口の本文') + UNMAPPED, pageOf('資料の本文')],
    [
      ['総論', 2],
      ['第２章', 4],
      ['人口', 4],
      ['資料', 5],
    ],
    '/PageLabels<</Nums[0<</S/r>>4<</S/D/St 5>>]>>',
  ),
  'scans.pdf': pdfOf(times(1500, () => '')),
  'guide.md': `前書き\n\n# Chapter 1\n\n## Overview\n\nfirst\n\n# Chapter 2\n\nlead\n\n## Ｏver view\n\nsecond\n\n## a > b 100%\n\nthird\n`,
  'long.txt': `${LONG}\n${ONE_LINE}`,
  'many.md': times(500, (number) => `# ${number} ${'見出し'.repeat(50)}\n`).join(''),
  'memo.docx': zip(docxParts(wordParagraph('目的', '<w:outlineLvl w:val="0"/>') + wordParagraph('本文'))),
  'talk.pptx': zip(pptxParts([{ shapes: shape('導入', 'title') }, { shapes: shape('結論', 'title') + shape('以上') }])),
  'book.xlsx': workbookOf({
    人口: [
      ['町', '人数'],
      ['東町', '10'],
    ],
    世帯: [
      ['町', '数'],
      ['西町', '4'],
      ['北町', '5'],
    ],
  }),
  'table.csv': 'a,b\n1,2\n',
})
const section = (name, input = {}) => client.getDocumentSection({ id: ids[name], ...input })
const outline = (name, input = {}) => client.getDocumentOutline({ id: ids[name], ...input })
const told = (tool, name, args = {}) => textOf(mcp, tool, { id: ids[name], ...args })
const texts = async (...args) => (await section(...args)).blocks.map(({ text }) => text)
const positions = async (...args) => (await section(...args)).blocks.map(({ position }) => position)

async function follow(name, input) {
  const replies = [await section(name, input)]
  while (replies.at(-1).cursor)
    replies.push(await section(name, { cursor: replies.at(-1).cursor, max_chars: input.max_chars }))
  return replies.map(({ blocks }) => blocks)
}

describe('the outline', () => {
  test('has headings with their pages, and the pages that cannot be read', async () => {
    expect(await outline('plan.pdf')).toMatchObject({
      source: { resourceName: 'plan.pdf', format: 'PDF', version: 1 },
      unit: 'page',
      count: 5,
      headings: [{ title: '総論', level: 1, from: 2, to: 3 }, { from: 4, to: 4 }, { from: 4, to: 4 }, { from: 5 }],
      unreadable: [3],
      partlyUnreadable: [{ position: 4, characters: 5 }],
    })
    expect(await told('get_document_outline', 'plan.pdf')).toMatch(
      /^Resource: plan.pdf.*Pages: 1–5\n.*: 3\n.*: 4 \(5\).*\npages 2–3 総論\n/s,
    )
  })

  test('can be narrowed to a range', async () => {
    expect(await outline('plan.pdf', { from: 3, to: 3 })).toMatchObject({
      headings: [{ title: '総論' }],
      unreadable: [3],
      partlyUnreadable: [],
    })
  })

  test('is indented by level', async () => {
    expect(await told('get_document_outline', 'guide.md')).toContain('\nChapter 1\n  Overview\nChapter 2\n')
  })

  test('of a workbook has its sheets and rows, and of a presentation its titles', async () => {
    expect(await told('get_document_outline', 'book.xlsx')).toContain(
      'sheet 1 人口 (rows 1–2)\nsheet 2 世帯 (rows 1–3)',
    )
    expect(await told('get_document_outline', 'talk.pptx')).toContain('slide 1 導入\nslide 2 結論')
  })

  test('is cut at about 12,000 characters and a heading at 120, with a count of the rest', async () => {
    const { headings, omitted } = await outline('many.md')
    expect([headings[0].title.length, headings.length + omitted.headings]).toEqual([120, 500])
    const text = await told('get_document_outline', 'many.md')
    expect(text.length / 12_000).toBeCloseTo(1, 1)
    expect(text).toContain(`${omitted.headings} more headings left out`)
  })

  test('of scans lists their pages, in a quarter of that', async () => {
    const { count, unreadable, omitted } = await outline('scans.pdf')
    expect([count, unreadable.length + omitted.unreadable]).toEqual([1500, 1500])
    expect(unreadable.join(', ').length / 3000).toBeCloseTo(1, 1)
    expect((await outline('scans.pdf', { from: 1499 })).unreadable).toEqual([1499, 1500])
  })
})

describe('a section', () => {
  test.each([
    [{ from: 2, to: 4 }, [2, 3, 4]],
    [{ from: 4 }, [4, 5]],
    [{ to: 1 }, [1]],
    [{ from: 5, to: 99 }, [5]],
    [{ heading: '総論' }, [2, 3]],
    [{ heading: '総論', from: 3 }, [3]],
    [{ heading: '第2章' }, [4]],
  ])('%j is pages %j', async (input, expected) => {
    expect(await positions('plan.pdf', input)).toEqual(expected)
  })

  test('labels each block, and says what could not be read', async () => {
    const text = await told('get_document_section', 'plan.pdf', { from: 3 })
    expect(text).toContain('add #page=N')
    expect(text).toContain('\nVersion: 1\n')
    expect(text).toContain('--- page 3 (iii) · 総論\n[No text to read')
    expect(text).toMatch(/--- page 4 \(iv\) · 人口\n\[.*left out: 5\]\n人口の本文/)
    expect(text).toMatch(/--- page 5 · 資料\n資料の本文$/)
    expect(await told('get_document_section', 'book.xlsx', { heading: '世帯' })).toMatch(
      /--- sheet 2 \(世帯\), rows 1–3\n町\t数\n西町\t4\n北町\t5$/,
    )
  })

  test.each([
    ['ＯＶＥＲ　ＶＩＥＷ', ['first', 'second']],
    ['chapter 2 > overview', ['second']],
    ['2＞view', ['second']],
    ['Chapter 2', ['lead', 'second', 'third']],
    ['a > b', ['third']],
    ['%', ['third']],
    ['Overview > Chapter', []],
    ['1Overview', []],
  ])('the heading %s selects %j', async (heading, endings) => {
    expect((await texts('guide.md', { heading })).map((text) => text.split('\n').at(-1))).toEqual(endings)
  })

  test('of a Word file is selected by heading alone', async () => {
    expect(await section('memo.docx', { from: 3, heading: '目的' })).toMatchObject({
      blocks: [{ position: null, headings: ['目的'], text: '目的\n本文' }],
      notes: [expect.stringContaining('has no pages')],
    })
  })

  test.each([{ from: 6 }, { heading: '財政' }, { heading: '第2章', from: 5 }])(
    'that %j misses gives the page range',
    async (input) => {
      expect(await told('get_document_section', 'plan.pdf', input)).toMatch(
        /Nothing matches.*pages 1–5.*get_document_outline.*$/,
      )
    },
  )

  test.each([
    ['plan.pdf', { from: 3, to: 2 }, 'from (3) is after to (2)'],
    ['plan.pdf', { max_chars: 32_001 }, 'max_chars'],
    ['table.csv', {}, 'query_resource'],
  ])('of %s with %j is refused', async (name, input, message) => {
    await expect(section(name, input)).rejects.toMatchObject({ status: 400, message: expect.stringContaining(message) })
  })
})

describe('following cursors', () => {
  test.each([97, 1200, 1201, 8000, 32_000])(
    'yields the whole text once, %i characters at a time',
    async (max_chars) => {
      const parts = (await follow('long.txt', { max_chars })).map((blocks) => blocks.map(({ text }) => text).join(''))
      expect(parts.join('')).toBe(`${LONG}\n${ONE_LINE}`)
      expect(parts.filter((part) => part.length > max_chars || !part.isWellFormed())).toEqual([])
      expect(parts.slice(0, -1).filter((part) => !part.endsWith('\n') && part.replaceAll('𠮷', ''))).toEqual([])
    },
  )

  test.each([1, 2, 5, 11])('keeps to the range and the heading, %i characters at a time', async (max_chars) => {
    for (const [name, input] of [
      ['plan.pdf', { from: 2, to: 4 }],
      ['guide.md', { heading: 'overview' }],
    ]) {
      const blocks = (await follow(name, { ...input, max_chars })).flat()
      expect(blocks.map(({ text }) => text).join('')).toBe((await texts(name, input)).join(''))
      expect(blocks.filter(({ text }) => text === '')).toHaveLength(name === 'plan.pdf' ? 1 : 0)
    }
  })

  test('names every scan once, in replies of a bounded size', async () => {
    const replies = await follow('scans.pdf', {})
    expect(replies.flat().map(({ position }) => position)).toEqual(times(1500, (page) => page))
    expect(replies[0]).toHaveLength(200)
  })

  test('8,000 characters are the default, and the text ends with the cursor', async () => {
    const { blocks, cursor } = await section('long.txt')
    expect(blocks[0].text.length / 8000).toBeCloseTo(1, 1)
    expect((await told('get_document_section', 'long.txt')).split(' ').at(-1)).toBe(cursor)
  })

  test('one that is miscopied, made up or for another file is refused', async () => {
    const { cursor } = await section('long.txt')
    for (const [name, wrong] of [
      ['long.txt', cursor.slice(1)],
      ['long.txt', `x${cursor.slice(1)}`],
      ['long.txt', 'e30'],
      ['guide.md', cursor],
    ]) {
      await expect(section(name, { cursor: wrong })).rejects.toMatchObject({
        status: 400,
        message: expect.stringContaining('not one that this document gave'),
      })
    }
  })
})

test.each([
  [
    'plan.pdf',
    'Document text: 5 pages, 1 with no text to read. Read it with get_document_outline and get_document_section.',
  ],
  ['scans.pdf', 'Document text: None. It has no text to read: its pages are scans'],
  ['book.xlsx', 'Document text: 2 sheets.'],
])('get_resource says of %s: %s', async (name, line) => {
  expect(await told('get_resource', name)).toContain(`\n${line}`)
})

test('get_resource says nothing of the text of a table', async () => {
  expect(await told('get_resource', 'table.csv')).not.toContain('Document text')
})
