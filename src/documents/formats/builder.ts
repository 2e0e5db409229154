import { UnreadableFile } from '../../formats/unreadable.ts'
import type { Block, ExtractedDocument, Heading, Unit } from '../document.ts'

/** A heading and those above it, outermost first. */
export type HeadingPath = readonly Heading[]

type Place = Pick<Block, 'position' | 'label' | 'sheet'>

const MAX_CHARACTERS = 100_000_000
const MAX_TITLE_CHARACTERS = 1000
const MAX_HEADING_DEPTH = 16
// A block of a sheet is cited by its rows, so it is kept short.
const ROW_BLOCK_CHARACTERS = 2000

export function checkTextLength(characters: number): void {
  if (characters <= MAX_CHARACTERS) return
  throw new UnreadableFile(
    `The file holds more than ${MAX_CHARACTERS / 1e6} million characters, which is the limit. Split it up.`,
  )
}

/** Takes a document's lines in reading order, and works out its blocks and the spans of its headings. */
export class DocumentBuilder {
  readonly #document: ExtractedDocument
  #place: Place = { position: null }
  #lastDeclared: HeadingPath = []
  #path: HeadingPath = []
  #text = ''
  #rows: Block['rows']
  #characters = 0
  #leftOut = 0

  constructor(unit: Unit | null) {
    this.#document = { unit, count: unit && 0, blocks: [], headings: [], unreadable: [], partlyUnreadable: [] }
  }

  /** Moves on to the next page, slide or sheet. Only pages run on under the heading before them. */
  next({ label, sheet }: Omit<Place, 'position'> = {}): void {
    this.#endPosition()
    const position = (this.#place.position ?? 0) + 1
    this.#document.count = position
    this.#place = { position }
    if (label && label !== String(position)) this.#place.label = titleOf(label)
    if (sheet) this.#place.sheet = titleOf(sheet)
    if (this.#document.unit !== 'page') this.#path = []
  }

  /** Starts a heading here, unless it is blank. Its own line is added like any other. */
  heading(title: string, level: number): void {
    if (titleOf(title)) this.enter(this.declare(title, level))
  }

  /** Adds a heading to the outline, for a format whose outline is apart from its text. */
  declare(title: string, level: number): HeadingPath {
    const heading: Heading = { title: titleOf(title), level: Math.min(level, MAX_HEADING_DEPTH), from: null, to: null }
    this.#document.headings.push(heading)
    this.#lastDeclared = [...this.#lastDeclared.filter((above) => above.level < heading.level), heading]
    return this.#lastDeclared
  }

  /** The lines that follow are under no heading. */
  leaveHeadings(): void {
    if (this.#path.length > 0) this.enter([])
  }

  /** The lines that follow are under a heading that was declared. */
  enter(path: HeadingPath): void {
    this.#endBlock()
    this.#path = path
    this.#extendSpans()
  }

  line(text: string): void {
    this.#characters += text.length + 1
    checkTextLength(this.#characters)
    this.#text += `${text}\n`
  }

  lines(texts: readonly string[]): void {
    for (const text of texts) this.line(text)
  }

  /** A line that is a numbered row of a sheet. */
  row(number: number, text: string): void {
    if (!text) return
    if (this.#text.length + text.length > ROW_BLOCK_CHARACTERS) this.#endBlock()
    this.line(text)
    this.#rows = { from: this.#rows?.from ?? number, to: number }
    for (const heading of this.#path) heading.rows = { from: heading.rows?.from ?? number, to: number }
  }

  /** Ends a run of rows, so that the lines after it are not cited as part of them. */
  endRows(): void {
    this.#endBlock()
  }

  /** Counts characters of this page that could not be read. */
  leaveOut(characters: number): void {
    this.#leftOut += characters
  }

  finish(): ExtractedDocument {
    this.#endPosition()
    return this.#document
  }

  #endBlock(): void {
    const text = tidy(this.#text)
    if (text) this.#addBlock(text)
    this.#text = ''
    this.#rows = undefined
  }

  #addBlock(text: string): void {
    const headings = this.#path.map((heading) => heading.title)
    this.#document.blocks.push({ ...this.#place, ...(this.#rows && { rows: this.#rows }), headings, text })
    this.#extendSpans()
  }

  #extendSpans(): void {
    const { position } = this.#place
    for (const heading of this.#path) {
      heading.from ??= position
      heading.to = position
    }
  }

  #endPosition(): void {
    this.#endBlock()
    const { position } = this.#place
    if (position === null) return
    const { unit, blocks, unreadable, partlyUnreadable } = this.#document
    if (blocks.at(-1)?.position !== position) {
      this.#addBlock('')
      if (unit !== 'sheet') unreadable.push(position)
    } else if (this.#leftOut > 0) partlyUnreadable.push({ position, characters: this.#leftOut })
    this.#leftOut = 0
  }
}

/** Leaves no control character but tab and line feed, no half of a surrogate pair, and no blank line at either end. */
function tidy(text: string): string {
  const clean = text
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\p{Cs}\ufeff\ufffe\uffff]/gu, '')
  const firstLine = clean.lastIndexOf('\n', clean.search(/\S/)) + 1
  return clean.slice(firstLine).trimEnd()
}

function titleOf(text: string): string {
  return tidy(text.trim().slice(0, MAX_TITLE_CHARACTERS))
    .replace(/\s{2,}|[\t\n]/g, ' ')
    .trim()
}
