import { damagedFile, lockedFile, UnreadableFile } from '../../formats/unreadable.ts'
import type { ExtractedDocument } from '../document.ts'
import { DocumentBuilder, type HeadingPath } from './builder.ts'
import { type Bookmark, bookmarkLocator, readBookmarks } from './pdf/bookmarks.ts'
import { readHeadingTags } from './pdf/heading-tags.ts'
import { type Line, readLines } from './pdf/lines.ts'
import { loadPdfium, type Pdfium } from './pdf/pdfium.ts'

/** A heading, and the index of the line on its page at which it starts. */
interface Start {
  path: HeadingPath
  line: number
}

type FindStarts = (index: number, page: number, lines: Line[]) => Start[]

const [PASSWORD_ERROR, SECURITY_ERROR] = [4, 5]
const MAX_PAGES = 100_000
// The share of a page's height, at its top and at its bottom, where running heads and page numbers are.
const MARGIN = 0.075

let engine: Promise<Pdfium> | undefined

export async function extractPdf(bytes: Buffer): Promise<ExtractedDocument> {
  engine ??= loadPdfium()
  const pdfium = await engine
  const { api } = pdfium
  const data = pdfium.store(bytes)
  let file = 0
  try {
    file = api.FPDF_LoadMemDocument(data, bytes.length, 0)
    if (!file) throw whyNotOpened(api.FPDF_GetLastError())
    return readPages(pdfium, file)
  } catch (error) {
    // After a trap, the engine's memory is not to be trusted with another file.
    if (!(error instanceof UnreadableFile)) engine = undefined
    throw error
  } finally {
    api.FPDF_CloseDocument(file)
    api.free(data)
  }
}

function whyNotOpened(code: number): UnreadableFile {
  return code === PASSWORD_ERROR || code === SECURITY_ERROR ? lockedFile() : damagedFile('it does not open as a PDF')
}

function readPages(pdfium: Pdfium, file: number): ExtractedDocument {
  const { api } = pdfium
  const count = api.FPDF_GetPageCount(file)
  if (count === 0) throw damagedFile('it has no pages')
  if (count > MAX_PAGES) {
    throw new UnreadableFile(`The PDF has more than ${MAX_PAGES.toLocaleString('en')} pages, the limit. Split it up.`)
  }
  const document = new DocumentBuilder('page')
  const findStarts = headingFinder(pdfium, file, document)
  let loaded = 0
  let linesBefore: Line[] = []
  for (let index = 0; index < count; index++) {
    document.next({ label: pdfium.text((buffer, size) => api.FPDF_GetPageLabel(file, index, buffer, size)) })
    const page = api.FPDF_LoadPage(file, index)
    if (!page) continue
    loaded++
    const { lines, leftOut } = readLines(pdfium, page)
    document.leaveOut(leftOut)
    addPage(document, lines, findStarts(index, page, lines), furniture(api.FPDF_GetPageHeightF(page), linesBefore))
    linesBefore = lines
    api.FPDF_ClosePage(page)
  }
  if (loaded === 0) throw damagedFile('none of its pages opens')
  return document.finish()
}

/** Headings are the bookmarks or, where none leads to a page, the heading tags. */
function headingFinder(pdfium: Pdfium, file: number, document: DocumentBuilder): FindStarts {
  const bookmarks = readBookmarks(pdfium, file)
  if (!bookmarks.some(({ page }) => page >= 0)) {
    return (_, page, lines) =>
      readHeadingTags(pdfium, page, lines).map(({ title, level, line }) => ({
        path: document.declare(title, level),
        line,
      }))
  }
  const byPage = new Map<number, { bookmark: Bookmark; path: HeadingPath }[]>()
  for (const bookmark of bookmarks) {
    const declared = { bookmark, path: document.declare(bookmark.title, bookmark.level) }
    if (!byPage.get(bookmark.page)?.push(declared)) byPage.set(bookmark.page, [declared])
  }
  return (index, _, lines) => {
    const here = byPage.get(index)
    if (!here) return []
    const locate = bookmarkLocator(lines)
    const starts = here.map(({ bookmark, path }) => ({ path, line: locate(bookmark) }))
    // A heading cannot start after one that is under it.
    for (const start of starts) {
      const under = starts.filter(({ path }) => path[start.path.length - 1] === start.path.at(-1))
      start.line = under.reduce((first, { line }) => Math.min(first, line), start.line)
    }
    return starts.sort((a, b) => a.line - b.line)
  }
}

/** Makes the test for running heads and page numbers: in the margin, a bare number, or just as on the page before. */
function furniture(pageHeight: number, linesBefore: Line[]): (line: Line) => boolean {
  return ({ text, y }) =>
    Math.min(y, pageHeight - y) < pageHeight * MARGIN ||
    /^[\s\p{Pd}]*\p{Nd}+[\s\p{Pd}]*$/u.test(text) ||
    linesBefore.some((line) => line.text === text && Math.abs(line.y - y) < 1)
}

function addPage(
  document: DocumentBuilder,
  lines: Line[],
  starts: Start[],
  isFurniture: (line: Line) => boolean,
): void {
  const texts = lines.map(({ text }) => text)
  let added = 0
  for (const [index, { path, line }] of starts.entries()) {
    // A page number alone does not carry the section before onto this page.
    if (index > 0 ? line > (starts[index - 1]?.line ?? 0) : !lines.slice(0, line).every(isFurniture)) {
      document.lines(texts.slice(added, line))
      added = line
    }
    document.enter(path)
  }
  document.lines(texts.slice(added))
}
