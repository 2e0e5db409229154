import type { Block, RowSpan, Unit } from './document.ts'

/** `page 3`, or `pages 3–5`. */
export const span = (noun: string, { from, to }: RowSpan): string =>
  from === to ? `${noun} ${from}` : `${noun}s ${from}–${to}`

/** Where a block is, as a reader would cite it: `page 12 (iv) · Chapter 2 > Population`. Empty where nothing marks it. */
export function placeOf(unit: Unit | null, { position, label, sheet, rows, headings }: Omit<Block, 'text'>): string {
  const name = label ?? sheet
  const where =
    position === null ? '' : `${unit} ${position}${name ? ` (${name})` : ''}${rows ? `, ${span('row', rows)}` : ''}`
  return [where, headings.slice(headings[0] === sheet ? 1 : 0).join(' > ')].filter(Boolean).join(' · ')
}

/** A block under a line that says where it is, and what is missing from it. */
export function labelled(unit: Unit | null, block: Block & { leftOut?: number }): string {
  const { text, leftOut } = block
  const missing = leftOut ? `\n[Characters of this page that could not be read, and are left out: ${leftOut}]` : ''
  const empty =
    unit === 'sheet' ? '[This sheet is empty.]' : `[No text to read: this ${unit} is a scan, a picture or blank.]`
  return `--- ${placeOf(unit, block) || 'text'}${missing}\n${text ? text.trimEnd() : empty}`
}
