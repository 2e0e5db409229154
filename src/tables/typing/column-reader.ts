import { isMissingMark } from '../../text/numbers.ts'
import { BooleanReading, DateReading, NumberReading, type Reading, type ReadingName, Tally } from './readings.ts'

const [ZERO, NINE] = [48, 57]

/** How a column's cells are written out. With no reading they stay text. */
export interface ColumnPlan {
  reading?: ReadingName
  toUtc?: boolean
}

/** Tries every reading on a column's cells, while it converts them by one plan. */
export class ColumnReader {
  /** The readings that no cell has failed. */
  readings: Reading[]
  readonly missingMarks = new Tally()
  filledCount = 0
  valueCount = 0
  /** The first cell that two readings both read, as different values. */
  ambiguousCell: string | undefined
  private readonly planned: ReadingName | undefined

  /** `only` holds the readings of a type that the publisher gave. */
  constructor({ reading, toUtc }: ColumnPlan, only?: ReadingName[]) {
    const options = { toUtc, compact: !!only }
    this.planned = reading
    this.readings = [
      new NumberReading('.'),
      new NumberReading(','),
      new DateReading('day', options),
      new DateReading('month', options),
      new BooleanReading(!!only),
    ].filter(({ name }) => only?.includes(name) ?? true)
  }

  /** Takes a cell that is not empty, and returns it as planned. Nothing means that it stays text. */
  take(cell: string): string | undefined {
    this.filledCount++
    if (this.readings.length === 0) return undefined
    const last = cell.charCodeAt(cell.length - 1)
    if ((last < ZERO || last > NINE) && isMissingMark(cell)) {
      this.missingMarks.add(cell)
      return this.planned ? '' : undefined
    }
    this.valueCount++
    let planned: string | undefined
    let previous: string | undefined
    for (const reading of this.readings) {
      const value = reading.read(cell)
      if (value === undefined) this.readings = this.readings.filter((other) => other !== reading)
      else if (previous !== undefined && previous !== value) this.ambiguousCell ??= cell
      if (reading.name === this.planned) planned = value
      previous = value ?? previous
    }
    return planned
  }
}
