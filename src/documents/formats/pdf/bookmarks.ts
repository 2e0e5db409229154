import { normalize } from '../../../text/normalize.ts'
import type { Line } from './lines.ts'
import type { Pdfium } from './pdfium.ts'
import { mendTitles } from './title-encodings.ts'

export interface Bookmark {
  title: string
  level: number
  /** From 0. Negative if it leads to no page of this file. */
  page: number
  /** The height on the page that it leads to. */
  y?: number
}

const GO_TO_ACTION = 1
const [FIT_WIDTH_VIEW, FIT_BOX_WIDTH_VIEW] = [3, 7]
// Programs aim at a heading's top, its baseline or the space above it.
const AIM_SLACK_POINTS = 12

/** The bookmarks that have a title, in outline order. */
export function readBookmarks(pdfium: Pdfium, file: number): Bookmark[] {
  const { api } = pdfium
  const bookmarks: Bookmark[] = []
  // A damaged outline can lead back into itself.
  const seen = new Set([0])
  const pending = [{ handle: api.FPDFBookmark_GetFirstChild(file, 0), level: 1 }]
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { handle, level } = next
    if (seen.has(handle)) continue
    seen.add(handle)
    const title = pdfium.text((buffer, size) => api.FPDFBookmark_GetTitle(handle, buffer, size))
    if (title.trim()) bookmarks.push({ title, level, ...destination(pdfium, file, handle) })
    pending.push(
      { handle: api.FPDFBookmark_GetNextSibling(file, handle), level },
      { handle: api.FPDFBookmark_GetFirstChild(file, handle), level: level + 1 },
    )
  }
  // One that only groups others starts where the first of them does.
  for (let index = bookmarks.length - 2; index >= 0; index--) {
    const [group, first] = [bookmarks[index], bookmarks[index + 1]]
    if (group && first && group.page < 0 && first.level > group.level)
      Object.assign(group, { page: first.page, y: first.y })
  }
  const titles = mendTitles(bookmarks.map(({ title }) => title))
  return bookmarks.map((bookmark, index) => ({ ...bookmark, title: titles[index] ?? bookmark.title }))
}

function destination(
  { api, out, integer, float }: Pdfium,
  file: number,
  bookmark: number,
): Pick<Bookmark, 'page' | 'y'> {
  const action = api.FPDFBookmark_GetAction(bookmark)
  const target = api.FPDFBookmark_GetDest(file, bookmark)
  if (!target || (action && api.FPDFAction_GetType(action) !== GO_TO_ACTION)) return { page: -1 }
  const page = api.FPDFDest_GetDestPageIndex(file, target)
  // Three flags say which of x, y and zoom follow them.
  if (api.FPDFDest_GetLocationInPage(target, out, out + 4, out + 8, out + 12, out + 16, out + 20) && integer(1)) {
    return { page, y: float(4) }
  }
  const view = api.FPDFDest_GetView(target, out, out + 4)
  return (view === FIT_WIDTH_VIEW || view === FIT_BOX_WIDTH_VIEW) && float(1) > 0 ? { page, y: float(1) } : { page }
}

/** Makes a function that gives the index of the line at which a bookmark's section starts on this page. */
export function bookmarkLocator(lines: Line[]): (bookmark: Bookmark) => number {
  const all = lines.map(({ text, y }, index) => ({ text: compact(text), y, index }))
  return (bookmark) => {
    const title = compact(bookmark.title)
    const aim = bookmark.y ?? Number.POSITIVE_INFINITY
    const titled = all.filter(({ text, index }) => showsTitle(text, all[index + 1]?.text ?? '', title))
    const nearest = (some: typeof all, slack: number): number | undefined =>
      some.filter(({ y }) => y <= aim + slack).sort((a, b) => b.y - a.y)[0]?.index
    const byAim = bookmark.y === undefined ? undefined : nearest(all, 0)
    return nearest(titled, AIM_SLACK_POINTS) ?? titled[0]?.index ?? byAim ?? 0
  }
}

/** The line is the title, perhaps after a number that the bookmark lacks, or is the start of a title that wraps. */
function showsTitle(line: string, nextLine: string, title: string): boolean {
  if (line.endsWith(title)) return line.length - title.length <= 8
  return title.startsWith(line) && (title.startsWith(line + nextLine) || (line + nextLine).startsWith(title))
}

function compact(text: string): string {
  return normalize(text).replace(/\s/g, '')
}
