import { openText, type TextFile } from '../../formats/encoding.ts'
import { UnreadableFile } from '../../formats/unreadable.ts'
import type { Grid, GridFile } from '../grid.ts'
import { MAX_COLUMNS, tooManyColumns } from '../limits.ts'
import { cellText, readItems, SeveralDocuments } from './json-items.ts'
import { RowSpool } from './row-spool.ts'

type JsonObject = Record<string, unknown>

const MAX_LISTS = 100
const MAX_NOTES = 20

const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The lists of records in JSON, JSON Lines or GeoJSON. */
export async function* jsonGrids({ path, format, encoding, scratch }: GridFile): AsyncIterable<Grid> {
  const text = await openText(path, encoding)
  try {
    yield* await findLists(text, format === 'jsonl' || format === 'ndjson', scratch)
  } catch (error) {
    if (!(error instanceof SeveralDocuments)) throw error
    yield* await findLists(text, true, scratch)
  }
}

async function findLists(text: TextFile, lines: boolean, scratch: string): Promise<Grid[]> {
  const lists = new Map<string, List>()
  const notes: string[] = []
  const listAt = (path: string): List | undefined => {
    if (!lists.has(path) && lists.size < MAX_LISTS) lists.set(path, new List(path, scratch))
    return lists.get(path)
  }
  const fileSize = await readItems(text, lines, {
    item(path, value, size) {
      // Some services answer `[{paging}, [records]]`.
      const isPage = path === '' && Array.isArray(value) && value.length > 0 && value.every(isObject)
      if (isPage) for (const record of value) listAt('records')?.add(record, size / value.length)
      else listAt(path)?.add(value, size)
    },
    scalar(path, value) {
      const cell = cellText(value)
      if (cell && cell !== 'FeatureCollection' && notes.length < MAX_NOTES) notes.push(`${path}: ${cell}`)
    },
  })
  const tables = [...lists.values()].filter((list) => list.isTable())
  // A list that describes the columns of another is no table, and names them where the rows are bare arrays.
  const schema = [...lists.values()].find(({ names }) => names.length > 0)
  const found = tables.some((list) => list !== schema && schema?.describes(list))
    ? tables.filter((list) => list !== schema)
    : tables
  // A file is a table when records are what it mostly holds. A short list in a settings file is not one.
  const recordsSize = found.reduce((sum, list) => sum + list.size, 0)
  const holdsRecords = recordsSize * 2 >= fileSize || found.some(({ path }) => RECORD_KEYS.test(path))
  if (!holdsRecords || lists.size >= MAX_LISTS) return []
  return found
    .sort((a, b) => b.size - a.size)
    .map((list) => ({
      ...list.grid(found.length === 1 ? 'data' : list.path || 'data', schema),
      encoding: text.encoding,
      notes,
    }))
}

const RECORD_KEYS = /^(?:|features|data|records|rows|items|results?|result\.records)$/
const SCHEMA_KEYS = /(?:^|\.)(?:columns|fields|headers?)$/

/** One array's elements: records, or arrays of cells. */
class List {
  readonly path: string
  size = 0
  /** The names of columns, if this is a list of them. */
  readonly names: string[] = []
  private width = 0
  private readonly spool: RowSpool
  private readonly columns = new Map<string, number>()
  private readonly counts = { record: 0, array: 0, scalar: 0 }
  private readonly firsts: Partial<Record<keyof List['counts'], number>> = {}
  private length = 0

  constructor(path: string, scratch: string) {
    this.path = path
    this.spool = new RowSpool(scratch)
  }

  add(value: unknown, size: number): void {
    const number = ++this.length
    this.size += size
    if (value === null) return
    if (number <= MAX_COLUMNS && SCHEMA_KEYS.test(this.path))
      this.names.push(cellText(isObject(value) ? (value.name ?? value.id) : value))
    if (Array.isArray(value)) this.width = Math.max(this.width, value.length)
    const kind = isObject(value) ? 'record' : Array.isArray(value) ? 'array' : 'scalar'
    this.counts[kind]++
    this.firsts[kind] ??= number
    if (isObject(value)) this.spool.add({ number, cells: this.cells(value) })
    else if (Array.isArray(value) && value.length <= MAX_COLUMNS) this.spool.add({ number, cells: value.map(cellText) })
    else if (Array.isArray(value) && this.holdsGrid()) throw tooManyColumns(`Record ${number}`)
  }

  isTable(): boolean {
    const { kind } = this
    return this.counts[kind] > this.counts.scalar && (kind === 'array' ? this.holdsGrid() : this.columns.size > 0)
  }

  describes(list: List): boolean {
    if (list.kind === 'array') return list.width === this.names.length && this.names.every(Boolean)
    return this.names.every((name) => list.columns.has(name))
  }

  grid(name: string, schema?: List): Grid {
    const { kind } = this
    const odd = this.firsts.scalar ?? this.firsts[kind === 'record' ? 'array' : 'record']
    if (odd)
      throw new UnreadableFile(
        `Record ${odd} is not an ${kind === 'record' ? 'object' : 'array'}, as the others are. Correct or remove it.`,
      )

    return {
      name,
      batches: () => this.spool.batches(),
      place: (row) => `Record ${row.number}`,
      headings: kind === 'record' ? [...this.columns.keys()] : schema?.describes(this) ? schema.names : undefined,
    }
  }

  private get kind(): 'record' | 'array' {
    return this.counts.record >= this.counts.array ? 'record' : 'array'
  }

  /** Arrays of arrays under other keys are coordinates and the like. */
  private holdsGrid(): boolean {
    return RECORD_KEYS.test(this.path) || this.path === 'values'
  }

  private fields(record: JsonObject): JsonObject {
    if (record.type === 'Feature' && 'geometry' in record) return featureFields(record)
    if (this.path !== 'features' || !isObject(record.attributes)) return record
    // ArcGIS calls a feature's properties its attributes.
    const { attributes, ...members } = record
    return featureFields({ ...members, properties: attributes })
  }

  private cells(record: JsonObject): string[] {
    const cells: string[] = new Array(this.columns.size).fill('')
    const fields = this.fields(record)
    for (const key in fields) {
      const column = this.columns.get(key) ?? this.columns.size
      if (column >= MAX_COLUMNS) throw tooManyColumns(`Record ${this.length}`)
      if (column === this.columns.size) this.columns.set(key, column)
      cells[column] = cellText(fields[key])
    }
    return cells
  }
}

/** A GeoJSON feature's properties, then its other members, with a point's position as two columns of its own. */
function featureFields({ type: _type, properties, geometry, ...members }: JsonObject): JsonObject {
  const fields: JsonObject = Object.assign(Object.create(null), isObject(properties) ? properties : {})
  const isPoint = isObject(geometry) && geometry.type === 'Point' && Array.isArray(geometry.coordinates)
  const [longitude, latitude] = isPoint ? (geometry.coordinates as unknown[]) : []
  for (const [key, value] of Object.entries({ ...members, ...(isPoint && { longitude, latitude }), geometry })) {
    fields[key in fields ? `feature_${key}` : key] = value
  }
  return fields
}
