import { FIRST_EXTRA, japanese, pdf, pdfString } from '../../documents/formats/fixtures/pdf.ts'
import { xlsxParts, zip } from '../../formats/fixtures/office.ts'

export const UNMAPPED = 'BT /Unmapped 12 Tf 50 100 Td <00370052004e005c0052> Tj ET\n'

export const pageOf = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line, index) => japanese(line, 50, 780 - index * 16))
    .join('')

/** `bookmarks` are titles with their pages, all at one level. */
export function pdfOf(pages, bookmarks = [], catalog = '') {
  const ref = (index) => `${FIRST_EXTRA + index} 0 R`
  const items = bookmarks.map(([title, page], index) => {
    const next = index + 1 < bookmarks.length ? `/Next ${ref(index + 2)}` : ''
    return `<</Title ${pdfString(title)}/Parent ${ref(0)}/Dest[@${page}/Fit]${next}>>`
  })
  if (items.length === 0) return pdf({ pages, catalog })
  const root = `<</Type/Outlines/First ${ref(1)}/Last ${ref(items.length)}>>`
  return pdf({ pages, objects: [root, ...items], catalog: `/Outlines ${ref(0)}${catalog}` })
}

/** Sheets by name, each as rows of texts. */
export function workbookOf(sheets) {
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`
  const row = (cells, index) => `<row r="${index + 1}">${cells.map(cell).join('')}</row>`
  return zip(
    xlsxParts({ sheets: Object.entries(sheets).map(([name, rows]) => ({ name, rows: rows.map(row).join('') })) }),
  )
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1))

/** Imports files, each as a dataset of its own, and gives their IDs by name. */
export async function publish(t, files, request = {}) {
  await t.write(files)
  const outcomes = await t.import(Object.keys(files), request)
  return Object.fromEntries(outcomes.map(({ path, resourceId }) => [path.split(/[\\/]/).at(-1), resourceId]))
}

export const textOf = async (mcp, name, args) => (await mcp.callTool({ name, arguments: args })).content[0].text
