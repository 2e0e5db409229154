import type { Database } from '../../storage/database.ts'
import type { CoverageTable, RecordTable, RegistryTables } from '../../storage/schema/registry.ts'
import { type Box, union } from '../geometry/box.ts'
import { shapeOf } from '../geometry/shape.ts'
import { identifiersOf, type Source, toMember } from '../joining/member.ts'
import type { SourceItem, SourceRecord, Town } from '../record.ts'
import { municipalityOf } from '../towns/municipality.ts'
import { areaOf, cellAt, offMapArea, toBounds } from './areas.ts'
import { BATCH, insertAll, type Writer, withRegistry } from './batches.ts'
import { dropUnusedEditions, type Intake } from './editions.ts'
import { count } from './report.ts'

type Extent = Pick<CoverageTable, 'area' | 'municipality' | 'holds'> & { box: Box | undefined }

/** Sorts one edition's items into areas, and writes them a batch at a time. */
class Stager {
  readonly intake: Intake = { read: 0, towns: 0, skipped: {}, repairs: {} }
  readonly #source: Source
  readonly #edition: number
  readonly #seen = new Set<string>()
  #lastRow: number
  #records: RecordTable[] = []
  #keys: RegistryTables['registryRecordKeys'][] = []
  #towns: RegistryTables['registryTowns'][] = []
  readonly #extents = new Map<string, Extent>()
  #unwritten: Extent[] = []

  constructor(source: Source, edition: number, lastRow: number) {
    this.#source = source
    this.#edition = edition
    this.#lastRow = lastRow
  }

  get isFull(): boolean {
    return this.#records.length + this.#towns.length >= BATCH
  }

  add(item: SourceItem): void {
    this.intake.read++
    if (item.kind === 'skip') count(this.intake.skipped, item.reason)
    else if (item.kind === 'town') this.#addTown(item)
    // Quoting copies the ID, which may be a slice that would keep its whole file in memory.
    else if (this.#seen.size === this.#seen.add(JSON.stringify(item.sourceRecordId)).size) {
      count(this.intake.skipped, 'repeats an earlier ID')
    } else this.#addRecord(item)
  }

  async flush(transaction: Database): Promise<void> {
    await insertAll(transaction, 'registryRecords', this.#records)
    await insertAll(transaction, 'registryRecordKeys', this.#keys)
    await insertAll(transaction, 'registryTowns', this.#towns)
    // Written with the records, so that those of an import that was killed can be found and deleted.
    await this.#writeCoverage(transaction, this.#unwritten)
    this.#records = []
    this.#keys = []
    this.#towns = []
    this.#unwritten = []
  }

  async finish(transaction: Database): Promise<void> {
    await this.flush(transaction)
    await transaction.deleteFrom('registryCoverage').where('edition', '=', this.#edition).execute()
    await this.#writeCoverage(transaction, this.#extents.values())
  }

  #writeCoverage(transaction: Database, extents: Iterable<Extent>): Promise<void> {
    const rows = [...extents].map(({ box, ...extent }) => ({ edition: this.#edition, ...extent, ...toBounds(box) }))
    return insertAll(transaction, 'registryCoverage', rows)
  }

  #cover(extent: Extent): void {
    const label = `${extent.area} ${extent.municipality} ${extent.holds}`
    const known = this.#extents.get(label)
    if (known) known.box = known.box && extent.box && union(known.box, extent.box)
    else {
      this.#extents.set(label, extent)
      this.#unwritten.push(extent)
    }
  }

  #addTown(town: Town): void {
    const shape = town.geometry && shapeOf(town.geometry)
    const municipality = town.municipalityCode ?? null
    const area = shape ? cellAt(shape) : offMapArea(town.municipalityCode)
    this.intake.towns++
    this.#towns.push({ edition: this.#edition, municipality, area, town: JSON.stringify(town) })
    this.#cover({ area, municipality, holds: 'towns', box: undefined })
  }

  #addRecord(record: SourceRecord): void {
    const member = toMember(this.#source, record)
    const [edition, row, area, box] = [this.#edition, ++this.#lastRow, areaOf(member), member.shape?.box]
    const { west, south, east, north } = toBounds(box)
    this.#records.push({ row, edition, area, west, south, east, north, record: JSON.stringify(record) })
    if (record.repair) count(this.intake.repairs, record.repair)

    const identifiers = box ? [] : identifiersOf(member)
    const keys = [member.listing, box ? undefined : member.key, ...identifiers]
    for (const key of keys) if (key) this.#keys.push({ key, record: row, edition, area })
    const municipality = municipalityOf(member)?.code ?? null
    this.#cover({ area, municipality, holds: identifiers.length > 0 ? 'identifiers' : 'records', box })
  }
}

async function stage({ db, batch }: Writer, source: Source, batches: AsyncIterable<SourceItem[]>): Promise<Intake> {
  const { sourceId } = source
  const values = { sourceId, source: JSON.stringify(source), wanted: 0, published: 0 } as const
  const { id } = await batch((transaction) =>
    transaction.insertInto('registryEditions').values(values).returning('id').executeTakeFirstOrThrow(),
  )
  const last = await db.selectFrom('registryRecords').select('row').orderBy('row', 'desc').limit(1).executeTakeFirst()
  const stager = new Stager(source, id, last?.row ?? 0)
  for await (const items of batches) {
    for (const item of items) {
      stager.add(item)
      if (stager.isFull) await batch((transaction) => stager.flush(transaction))
    }
  }
  await batch(async (transaction) => {
    await stager.finish(transaction)
    const editions = transaction.updateTable('registryEditions')
    await editions.set({ wanted: 0 }).where('sourceId', '=', sourceId).execute()
    await editions
      .set({ wanted: 1, intake: JSON.stringify(stager.intake) })
      .where('id', '=', id)
      .execute()
  })
  return stager.intake
}

/** Stores an edition of a source, to replace any earlier one at the next rebuild. If reading fails, nothing is kept. */
export function stageSource(
  db: Database,
  source: Omit<Source, 'importedAt'> & { importedAt?: string },
  batches: AsyncIterable<SourceItem[]>,
): Promise<Intake> {
  const dated = { ...source, importedAt: source.importedAt ?? new Date().toISOString() }
  return withRegistry(db, (writer) => stage(writer, dated, batches).finally(() => dropUnusedEditions(writer)))
}
