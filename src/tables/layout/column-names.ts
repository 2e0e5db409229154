import type { MergedRange } from '../../formats/workbook.ts'
import { normalize } from '../../text/normalize.ts'
import type { Row } from '../grid.ts'
import { isComment, isUnit } from './cells.ts'

/** A heading for each column: the labels above it, joined with `/`. It is '' where there are none. */
export function joinHeadings(header: Row[], merges: MergedRange[]): string[] {
  const width = Math.max(0, ...header.map(({ cells }) => cells.length))
  const spans = merges.filter((merge) => header.some(({ number }) => number === merge.firstRow))
  const levels = spans.some((merge) => merge.lastColumn > merge.firstColumn)
    ? header.map((row) => spreadMerges(row, spans))
    : header.map((_, level) => spreadGroups(header, level, width))
  const headings = Array.from({ length: width }, (_, column) => {
    const labels = levels.map((cells) => cells[column] ?? '').filter(Boolean)
    return labels.filter((label, level) => label !== labels[level - 1]).join('/')
  })
  return header[0] && isComment(header[0]) ? headings.with(0, (headings[0] ?? '').replace(/^#+\s*/, '')) : headings
}

function spreadMerges({ number, cells }: Row, merges: MergedRange[]): string[] {
  const spread = [...cells]
  for (const { firstColumn, lastColumn } of merges.filter(({ firstRow }) => firstRow === number)) {
    for (let column = firstColumn + 1; column <= lastColumn; column++) spread[column] ||= cells[firstColumn] ?? ''
  }
  return spread
}

/** Saved as text, a merged cell is its label and then empty cells: a label runs on while it has labels below it. */
function spreadGroups(header: Row[], level: number, width: number): string[] {
  const cells = header[level]?.cells ?? []
  // A row that repeats its labels has been filled in already.
  if (cells.some((cell, column) => cell && cell === cells[column + 1])) return cells
  const labelled = (rows: Row[], column: number): boolean => rows.some((row) => row.cells[column])
  const [above, below] = [header.slice(0, level), header.slice(level + 1)]
  let group = ''
  return Array.from({ length: width }, (_, column) => {
    const cell = cells[column] ?? ''
    if (cell || labelled(above, column) || !labelled(below, column)) {
      const onlyUnits = below.every((row) => !row.cells[column] || isUnit(row.cells[column]))
      group = labelled(below, column) && !(level > 0 && onlyUnits) ? cell : ''
      return cell
    }
    return group
  })
}

/** Names that SQL can tell apart: an empty heading becomes `column_3`, and a repeated one `total_2`. */
export function uniqueNames(headings: string[]): string[] {
  const tidy = headings.map((heading) => heading.replace(/[\s\p{Cc}]+/gu, ' ').trim())
  const written = new Set(tidy.map(normalize))
  const taken = new Set<string>()
  return tidy.map((heading, index) => {
    const base = heading || `column_${index + 1}`
    let name = base
    // A name that we make up never takes the place of one in the file.
    for (let n = 2; taken.has(normalize(name)) || (name !== heading && written.has(normalize(name))); n++) {
      name = `${base}_${n}`
    }
    taken.add(normalize(name))
    return name
  })
}

/** Where the first two names come again, side by side, as when a long table is folded to fit a page. */
export function repeatedBlock([first, second, ...others]: string[]): string | undefined {
  return others.find((name, at) => name === `${first}_2` && others[at + 1] === `${second}_2`)
}
