import type { Database } from '../../storage/database.ts'
import type { CoverageTable } from '../../storage/schema/registry.ts'
import { municipalities, municipalityByCode, sameMunicipality } from '../addresses/index.ts'
import { type Box, grow, intersects, union } from '../geometry/box.ts'
import { compareText, distinct, groupBy } from '../lists.ts'
import { boxOfCell, isCell, MARGIN_M, neighbourhood, toBox } from './areas.ts'
import { selectAll } from './batches.ts'
import type { Ruling } from './correction.ts'

/** A municipality's code, with those of its city or its wards. */
export function kindredCodes(code: string): string[] {
  const place = municipalityByCode(code)
  return place ? municipalities().flatMap((other) => (sameMunicipality(place, other) ? other.code : [])) : [code]
}

/** The areas that a build has yet to do. Cells come first: the lists are left with what no cell took. */
export class Plan {
  readonly #coverage: Map<string, CoverageTable[]>
  readonly #rulings: readonly Ruling[]
  readonly #planned = new Set<string>()
  #waiting: string[] = []
  #isSorted = true
  /** Whether any record without coordinates has an identifier. */
  readonly hasLooseIdentifiers: boolean

  constructor(coverage: readonly CoverageTable[], rulings: readonly Ruling[]) {
    this.#coverage = groupBy(coverage, (row) => row.area)
    this.#rulings = rulings
    this.hasLooseIdentifiers = coverage.some((row) => row.holds === 'identifiers')
  }

  get total(): number {
    return this.#planned.size
  }

  get done(): number {
    return this.#planned.size - this.#waiting.length
  }

  add(area: string): void {
    if (this.#planned.has(area)) return
    this.#planned.add(area)
    this.#waiting.push(area)
    this.#isSorted = false
    for (const { areas } of this.#rulings) if (areas.includes(area)) for (const other of areas) this.add(other)
  }

  next(): string | undefined {
    if (!this.#isSorted) this.#waiting.sort((a, b) => Number(isCell(a)) - Number(isCell(b)) || compareText(b, a))
    this.#isSorted = true
    return this.#waiting.pop()
  }

  isBuilt(area: string): boolean {
    return this.#planned.has(area) && !this.#waiting.includes(area)
  }

  /** All the ground that a cell's buildings cover, and a margin. */
  windowOf(cell: string): Box {
    const boxes = (this.#coverage.get(cell) ?? []).flatMap((row) => [toBox(row)].filter((box) => box !== undefined))
    return grow(boxes.reduce(union, boxOfCell(cell)), MARGIN_M)
  }

  /** Plans the areas that can see something in an area: anywhere in it, unless a box is given. */
  addAround(area: string, box?: Box): void {
    for (const other of neighbourhood(area)) {
      const hasRecords = this.#coverage.get(other)?.some((row) => row.holds !== 'towns')
      if (hasRecords && (!box || intersects(box, this.windowOf(other)))) this.add(other)
    }
  }

  async addEverything(db: Database): Promise<void> {
    for (const area of this.#coverage.keys()) this.addAround(area)
    for (const { area } of await db.selectFrom('registryLedger').select('area').distinct().execute()) this.add(area)
  }

  /** Plans every area that the coming or going of some editions can change. */
  async addTouched(db: Database, editions: readonly number[]): Promise<void> {
    const everywhere = [...this.#coverage.values()].flat()
    const changed = everywhere.filter((row) => editions.includes(row.edition))
    for (const row of changed) this.addAround(row.area, toBox(row))

    const farReaching = changed.filter((row) => row.holds !== 'records')
    if (farReaching.some((row) => row.municipality === null && !isCell(row.area))) return this.addEverything(db)
    const codes = new Set(distinct(farReaching.flatMap((row) => row.municipality ?? [])).flatMap(kindredCodes))
    const byIdentifier = farReaching.some((row) => row.holds === 'identifiers')
    for (const { area, municipality } of everywhere) {
      if (municipality === null ? byIdentifier : codes.has(municipality)) this.addAround(area)
    }
    const tallied = await selectAll(codes, (chunk) =>
      db.selectFrom('registryTallies').select('area').distinct().where('parent', 'in', chunk).execute(),
    )
    for (const { area } of tallied) this.add(area)

    const namesakes = await selectAll(editions, (chunk) =>
      db
        .selectFrom('registryRecordKeys as changed')
        .innerJoin('registryRecordKeys as other', 'other.key', 'changed.key')
        .select('other.area')
        .distinct()
        .where('changed.edition', 'in', chunk)
        .whereRef('other.area', '!=', 'changed.area')
        .execute(),
    )
    for (const { area } of namesakes) this.addAround(area)
  }
}
