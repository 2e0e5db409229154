import { readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { expect, test } from 'vitest'
import { extractDocument } from '../../src/documents/extract.ts'
import { corpusPath } from './corpus.ts'

const [header, ...rows] = readFileSync(corpusPath('documents/EXPECTED.tsv'), 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line) => line.split('\t'))
const files = rows.map((cells) => Object.fromEntries(header.map((name, index) => [name, cells[index] ?? ''])))

const extract = (path) => extractDocument({ path: corpusPath('documents', path), format: extname(path).slice(1) })
const compact = (text) => text.normalize('NFKC').replace(/\s/g, '')
const textAt = (document, position) =>
  compact(
    document.blocks
      .filter((block) => block.position === position)
      .map((block) => block.text)
      .join(''),
  )
// Its first line is a heading, after a byte order mark that the tool behind the expected value stumbled on.
const CORRECTED = { 'markdown/gif-disaster-readme.md': { headings: '1' } }
const isLocked = ({ note }) => note.includes('without a password')

const readable = files.filter((file) => !isLocked(file)).map((file) => ({ ...file, ...CORRECTED[file.path] }))

test.each(files.filter(isLocked))('$path says that it is locked', async ({ path }) => {
  await expect(extract(path)).rejects.toThrow(/locked with a password/)
})

test.each(readable)('$path reads as independent tools read it', async (expected) => {
  const document = await extract(expected.path)
  const position = (cell) => (cell ? Number(cell) : null)

  expect(document.unit ?? 'none').toBe(expected.unit)
  expect(document.count).toBe(position(expected.count))
  expect(document.headings).toHaveLength(Number(expected.headings))
  if (expected.heading) {
    const headings = document.headings.map(({ title, from }) => [compact(title), from])
    expect(headings).toContainEqual([compact(expected.heading), position(expected.heading_at)])
  }
  if (expected.phrase) {
    const positions = [...new Set(document.blocks.map((block) => block.position))]
    const holding = positions.filter((at) => textAt(document, at).includes(compact(expected.phrase)))
    expect(holding).toEqual([position(expected.phrase_at)])
  }
  if (expected.unit === 'page') expect(document.unreadable.join(',')).toBe(expected.unreadable_pages)
})

test('ruby is read without its reading', async () => {
  expect(textAt(await extract('docx/ruby.docx'), null)).not.toContain('とうきょう')
})

test('pages carry their printed numbers where those differ', async () => {
  const { blocks } = await extract('pdf/page-labels-roman.pdf')
  expect([...new Map(blocks.map(({ position, label }) => [position, label])).values()]).toEqual([
    'iii',
    'iv',
    '1',
    '2',
    '1',
  ])
})

test('a caption that other engines miss is read', async () => {
  expect(textAt(await extract('pdf/mlit-white-paper-2025-ch1.pdf'), 2)).toContain('建設業の平均労働時間の推移')
})

test('bookmarks written in EUC-JP are legible', async () => {
  const { headings } = await extract('pdf/platex-sources.pdf')
  expect(headings.map(({ title }) => title)).toContain('2 起動時に実行するコード')
})
