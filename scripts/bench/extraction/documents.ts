import { latin, pdf } from '../../../test/documents/formats/fixtures/pdf.ts'
import {
  docxParts,
  pptxParts,
  shape,
  wordParagraph,
  wordRun,
  xlsxParts,
  zip,
} from '../../../test/formats/fixtures/office.ts'

const WORDS = '市民 の 行政 手続 を 公開 する ため に 必要 な 事項 は 条例 で 定める 年度 予算 人口 計画'.split(' ')

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: Math.ceil(count) }, (_, index) => make(index))
const sentence = (seed: number, words: number): string =>
  times(words, (index) => WORDS[(seed * 7 + index * index + (seed >> 3) * index) % WORDS.length]).join('')

/** A long document of each format, by scale. */
export const madeDocuments: Record<string, (scale: number) => Buffer> = {
  pdf(scale) {
    // In English, as officeparser finds no text in a Japanese font that is not embedded.
    const line = (seed: number, y: number): string =>
      times(4, (part) => latin(`article ${seed + part} of the plan`, 50 + part * 120, y)).join('')
    return pdf({ pages: times(500 * scale, (page) => times(40, (row) => line(page + row, 780 - row * 18)).join('')) })
  },
  docx(scale) {
    const cell = (seed: number): string => `<w:tc>${wordParagraph(sentence(seed, 3))}</w:tc>`
    const section = (seed: number): string =>
      wordParagraph(sentence(seed, 4), '<w:outlineLvl w:val="0"/>') +
      times(8, (index) => `<w:p>${times(5, (run) => wordRun(sentence(seed + index + run, 12))).join('')}</w:p>`).join(
        '',
      ) +
      `<w:tbl>${times(4, (row) => `<w:tr>${times(4, (column) => cell(seed + row + column)).join('')}</w:tr>`).join('')}</w:tbl>`
    return zip(docxParts(times(1000 * scale, section).join('')))
  },
  pptx(scale) {
    const bullets = (seed: number): string => shape(times(4, (line) => sentence(seed + line, 10)).join('\n'))
    const slide = (seed: number) => ({
      shapes: shape(sentence(seed, 4), 'title') + times(8, (index) => bullets(seed + index)).join(''),
      notes: shape(sentence(seed, 40), 'body'),
    })
    return zip(pptxParts(times(300 * scale, slide)))
  },
  xlsx(scale) {
    const strings = times(20_000, (index) => `<t>${sentence(index, 4)}${index}</t>`)
    const cell = (row: number, column: number): string => {
      const start = `<c r="${'ABCDEFGHIJ'[column]}${row}"`
      if (column < 4) return `${start} t="s"><v>${(row * 31 + column * 977) % strings.length}</v></c>`
      return column === 4
        ? `${start} s="1"><v>${40_000 + (row % 5000)}</v></c>`
        : `${start}><v>${(row * column) / 8}</v></c>`
    }
    const rows = times(
      100_000 * scale,
      (at) => `<row r="${at + 1}">${times(10, (column) => cell(at + 1, column)).join('')}</row>`,
    )
    return zip(xlsxParts({ sheets: [{ name: 'data', rows: rows.join('') }], strings, formats: [14] }))
  },
}
