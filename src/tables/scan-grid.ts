import { writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { UnreadableFile } from '../formats/unreadable.ts'
import type { Grid, Row } from './grid.ts'
import { Body } from './layout/body.ts'
import { joinHeadings, uniqueNames } from './layout/column-names.ts'
import { findLayout, givenLayout, type Layout } from './layout/header.ts'
import { NextTable } from './layout/next-table.ts'
import { SAMPLE_ROWS, Sample } from './layout/sample.ts'
import { MAX_COLUMNS, tooManyColumns } from './limits.ts'
import type { Overrides } from './overrides.ts'
import { Staging } from './staging.ts'
import { type ColumnType, columnTypes } from './typing/column-types.ts'
import type { GivenType } from './typing/given-types.ts'

const FIRST_GUESS_CELLS = 20_000

export interface ScannedColumn extends ColumnType {
  name: string
  /** It has neither a heading nor a value, as after a trailing separator. */
  isBlank: boolean
}

export interface Scan {
  columns: ScannedColumn[]
  layout: Layout
  body: Body
  staging: Staging
  /** Where another table begins below this one. */
  nextTable?: Row
}

/**
 * Finds the table in a grid and writes its rows to `csvPath`, converted to their types. The types are guessed from
 * the first rows and checked on all, and the file is read again only if a later cell proves the guess wrong.
 * With `stopAtNext`, a scan that finds another table below is left unfinished.
 */
export async function scanGrid(
  grid: Grid,
  head: Row[],
  overrides: Overrides,
  csvPath: string,
  stopAtNext: boolean,
): Promise<Scan> {
  const headerRows = grid.headings ? [] : overrides.headerRows(grid.name)
  const scanner = new Scanner(grid, head, headerRows, overrides)
  let scan = await scanner.scan([], [head], stopAtNext, () => {})
  while (!(stopAtNext && scan.nextTable)) {
    const guess = scan.columns
    const file = await open(csvPath, 'w')
    scan = await scanner
      .scan(guess, grid.batches(), stopAtNext, (text) => writeFileSync(file.fd, text))
      .finally(() => file.close())
    if (plansOf(scan.columns) === plansOf(guess)) break
  }
  return scan
}

const plansOf = (columns: ScannedColumn[]): string => JSON.stringify(columns.map(({ plan }) => plan))

/** The first rows of a grid: enough to find its layout and guess its types. */
export async function readHead(grid: Grid, headerRows: number[] = []): Promise<{ head: Row[]; isWhole: boolean }> {
  const lastHeaderRow = Math.max(0, ...headerRows)
  let head: Row[] = []
  let [below, cells] = [0, 0]
  for await (const rows of grid.batches()) {
    head = head.concat(rows)
    below += rows.filter(({ number }) => number > lastHeaderRow).length
    cells += rows.reduce((sum, row) => sum + row.cells.length, 0)
    if (below >= SAMPLE_ROWS && cells >= FIRST_GUESS_CELLS) return { head, isWhole: false }
  }
  return { head, isWhole: true }
}

class Scanner {
  private readonly grid: Grid
  private readonly overrides: Overrides
  private readonly sample: Sample
  private readonly layout: Layout
  private readonly headings: string[]

  constructor(grid: Grid, head: Row[], headerRows: number[] | undefined, overrides: Overrides) {
    const merges = grid.merges ?? []
    const given = headerRows && givenLayout(head, headerRows)
    if (headerRows?.length && given?.header.length === 0) {
      throw new UnreadableFile(
        `The header is set to row ${headerRows.join(', ')}, but "${grid.name}" has nothing there.`,
      )
    }
    const rows = grid.headings ? [] : head.filter(({ number }) => number > (given?.end ?? 0))
    this.grid = grid
    this.overrides = overrides
    this.sample = Sample.of(rows)
    this.layout = given ?? findLayout(this.sample, merges)
    this.headings = grid.headings ?? joinHeadings(this.layout.header, merges)
    if (this.headings.findLastIndex(Boolean) >= MAX_COLUMNS) throw tooManyColumns('The header')
  }

  async scan(
    guess: ScannedColumn[],
    batches: Iterable<Row[]> | AsyncIterable<Row[]>,
    stopAtNext: boolean,
    write: (csv: string) => void,
  ): Promise<Scan> {
    const { grid, layout } = this
    const planned = this.named(guess.length).map((column, index) => ({ ...column, plan: guess[index]?.plan ?? {} }))
    const staging = new Staging(grid, planned, grid.separator ? this.headings.length : 0)
    const body = new Body(layout, this.sample, staging)
    const sink = grid.headings ? staging : body
    const next = new NextTable(layout, this.sample)
    for await (const rows of batches) {
      if (!grid.headings) for (const row of rows) next.add(row)
      if (stopAtNext && next.start) break
      for (const row of rows) sink.add(row)
      write(staging.drain())
    }
    body.end()
    write(staging.drain())
    return { columns: this.typed(staging), layout, body, staging, nextTable: next.start }
  }

  private named(width: number): { name: string; given?: GivenType }[] {
    const length = Math.max(width, this.headings.findLastIndex(Boolean) + 1)
    const names = uniqueNames(Array.from({ length }, (_, index) => this.headings[index] ?? ''))
    return names.map((name) => ({ name, given: this.overrides.type(this.grid.name, name) }))
  }

  private typed({ readers }: Staging): ScannedColumn[] {
    const named = this.named(readers.length)
    const evidence = readers.map((reader, index) => ({ name: '', ...named[index], reader }))
    const labels = [this.headings, this.sample.rows[0]?.cells ?? []].flat().join()
    return columnTypes(evidence, this.grid.separator, labels).map((type, index) => ({
      ...type,
      name: named[index]?.name ?? '',
      isBlank: !this.headings[index] && readers[index]?.filledCount === 0,
    }))
  }
}
