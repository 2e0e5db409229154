import type { Database } from '../../storage/database.ts'
import type { CoverageTable } from '../../storage/schema/registry.ts'
import { municipalities, municipalityByCode, sameMunicipality } from '../addresses/index.ts'
import { type Box, grow, intersects, union } from '../geometry/box.ts'
import { distinct, groupBy } from '../lists.ts'
import { boxOfCell, isCell, MARGIN_M, neighbourhood, toBox } from './areas.ts'
import { selectAll } from './batches.ts'
import type { Ruling } from './correction.ts'

/** A municipality's code, with those of its city or its wards. */
export function kindredCodes(code: string): string[] {
  const place = municipalityByCode(code)
  return place ? municipalities().flatMap((other) => (sameMunicipality(place, other) ? other.code : [])) : [code]
}

/** Where the sources have records, and so which areas a change can touch. */
export class Plan {
  readonly #coverage: Map<string, CoverageTable[]>
  readonly #rulings: readonly Ruling[]
  readonly #planned = new Set<string>()
  /** Whether any record without coordinates has an identifier. */
  readonly hasLooseIdentifiers: boolean

  private constructor(coverage: readonly CoverageTable[], rulings: readonly Ruling[]) {
    this.#coverage = groupBy(coverage, (row) => row.area)
    this.#rulings = rulings
    this.hasLooseIdentifiers = coverage.some((row) => row.holds === 'identifiers')
  }

  static async load(db: Database, rulings: readonly Ruling[]): Promise<Plan> {
    return new Plan(await db.selectFrom('registryCoverage').selectAll().execute(), rulings)
  }

  get areas(): Set<string> {
    return this.withLinked(this.#planned)
  }

  /** Some areas, and those that corrections tie to them. */
  withLinked(areas: Iterable<string>): Set<string> {
    const linked = new Set(areas)
    const rulingsIn = groupBy(
      this.#rulings.flatMap((ruling) => ruling.areas.map((area) => ({ area, ruling }))),
      ({ area }) => area,
    )
    for (const area of linked) {
      for (const { ruling } of rulingsIn.get(area) ?? []) for (const other of ruling.areas) linked.add(other)
    }
    return linked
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
      if (hasRecords && (!box || intersects(box, this.windowOf(other)))) this.#planned.add(other)
    }
  }

  async addEverything(db: Database): Promise<void> {
    for (const area of this.#coverage.keys()) this.addAround(area)
    for (const { area } of await db.selectFrom('registryLedger').select('area').distinct().execute())
      this.#planned.add(area)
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
    for (const { area } of tallied) this.#planned.add(area)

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
