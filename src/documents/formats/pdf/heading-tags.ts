import { type Line, textOf } from './lines.ts'
import type { Pdfium } from './pdfium.ts'
import type { Run } from './runs.ts'

export interface TaggedHeading {
  title: string
  level: number
  /** The index of its first line. */
  line: number
}

/** The headings that a tagged PDF marks on a page. Marked-content IDs tie each tag to its text. */
export function readHeadingTags(pdfium: Pdfium, page: number, lines: Line[]): TaggedHeading[] {
  const tags = headingsByContentId(pdfium, page)
  if (tags.size === 0) return []
  const found = new Map<{ level: number }, { line: number; runs: Run[] }>()
  for (const [line, { runs }] of lines.entries()) {
    for (const run of runs) {
      const tag = tags.get(pdfium.api.FPDFPageObj_GetMarkedContentID(run.object))
      if (tag && !found.get(tag)?.runs.push(run)) found.set(tag, { line, runs: [run] })
    }
  }
  return [...found]
    .map(([{ level }, { line, runs }]) => ({ title: textOf(runs), level, line }))
    .filter(({ title }) => title)
}

function headingsByContentId(pdfium: Pdfium, page: number): Map<number, { level: number }> {
  const { api } = pdfium
  const headings = new Map<number, { level: number }>()
  const tree = api.FPDF_StructTree_GetForPage(page)
  if (!tree) return headings
  const seen = new Set([0])

  const visit = (element: number, above?: { level: number }): void => {
    if (seen.has(element)) return
    seen.add(element)
    const type = /^H([1-6]?)$/.exec(
      pdfium.text((buffer, size) => api.FPDF_StructElement_GetType(element, buffer, size)),
    )
    const heading = type ? { level: Number(type[1] || 1) } : above
    const count = api.FPDF_StructElement_CountChildren(element)
    for (let index = 0; index < count; index++) {
      const id = heading ? api.FPDF_StructElement_GetChildMarkedContentID(element, index) : -1
      if (heading && id >= 0) headings.set(id, heading)
      else visit(api.FPDF_StructElement_GetChildAtIndex(element, index), heading)
    }
  }
  const count = api.FPDF_StructTree_CountChildren(tree)
  for (let index = 0; index < count; index++) visit(api.FPDF_StructTree_GetChildAtIndex(tree, index))
  api.FPDF_StructTree_Close(tree)
  return headings
}
