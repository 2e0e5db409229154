import { rowLine } from '../../../formats/drawing-text.ts'

const UNIT = {
  tab: 0x09,
  paragraphEnd: 0x0a,
  pageBreak: 0x0c,
  rowEnd: 0x0e,
  record: 0x1c,
  inlineEnd: 0x1e,
  recordEnd: 0x1f,
}
const [INLINE_CLASS, CELL_CLASS] = [0x01, 0x30]
// A ruby reading, and a template's instruction to whoever fills it in.
const UNSHOWN_SELECTORS = [0x82, 0x00]
const SELECTOR_AT = 5

/** Takes the records out of a text, and lays each ruled line of a table out as a row. */
export function ichitaroLines(units: string): string[] {
  const lines: string[] = []
  let cells: string[] | undefined
  let text = ''
  let isShown = true
  const endLine = (): void => {
    const line = cells ? rowLine([...cells, text]) : text
    if (line.trim()) lines.push(line)
    cells = undefined
    text = ''
  }

  for (let at = 0; at < units.length; at++) {
    const unit = units.charCodeAt(at)
    if (unit === UNIT.record) {
      // A record is this unit, its class, its whole length and a payload.
      const recordClass = units.charCodeAt(at + 1)
      if (recordClass === INLINE_CLASS) isShown = !UNSHOWN_SELECTORS.includes(units.charCodeAt(at + SELECTOR_AT))
      if (recordClass === CELL_CLASS) {
        if (cells) cells.push(text)
        else cells = text ? [text] : []
        text = ''
      }
      at += Math.max(units.charCodeAt(at + 2) || 0, 3) - 1
    } else if (unit === UNIT.inlineEnd) {
      isShown = true
      at += Math.max(units.charCodeAt(at + 1) || 0, 1) - 1
    } else if (unit === UNIT.paragraphEnd && cells) text += '\n'
    else if (unit === UNIT.paragraphEnd || unit === UNIT.rowEnd || unit === UNIT.pageBreak) endLine()
    else if (isShown && (unit > UNIT.recordEnd || unit === UNIT.tab)) text += units.charAt(at)
  }
  endLine()
  return lines
}
