import type { Database } from '../../storage/database.ts'
import { bySeniority, ledgerKeysOf } from '../identity/assign.ts'
import { ID_PATTERN } from '../identity/ids.ts'
import { distinct } from '../lists.ts'
import { type Found, findBuilding } from '../queries/find-building.ts'
import { readRegistry } from '../queries/generation.ts'
import { RegistryError } from '../registry-error.ts'
import { toBox } from './areas.ts'
import { type Writer, withRegistry } from './batches.ts'
import { addCorrection, type Correction, type Subject } from './correction.ts'
import { listSources } from './editions.ts'
import { type RebuildOptions, rebuildWith } from './rebuild.ts'

type Options = Pick<RebuildOptions, 'now'>

async function mustFind(db: Database, id: string): Promise<Found> {
  if (!ID_PATTERN.test(id)) throw new RegistryError(`${id} is not an ID. One looks like DNK-JP-13-01000000.`)
  const found = await readRegistry(db, (generation) => findBuilding(generation, id))
  if ('absence' in found) throw new RegistryError(found.absence)
  return found
}

async function subjectOf(db: Database, buildings: Found[]): Promise<Subject> {
  const ids = buildings.map(({ id }) => id)
  const rows = await db
    .selectFrom('registryLedger')
    .selectAll()
    .where('id', 'in', ids)
    .where('until', 'is', null)
    .execute()
  return {
    keys: buildings.flatMap(({ building }) => ledgerKeysOf(building)),
    areas: distinct(rows.map(({ area }) => area)),
    boxes: rows.map(toBox).filter((box) => box !== undefined),
  }
}

/** Makes a correction to the registry as it stands once all earlier changes are in. */
function correct<T>(db: Database, options: Options, decide: () => Promise<[Correction, T]>): Promise<T> {
  return withRegistry(db, async (writer: Writer) => {
    await rebuildWith(writer, options)
    const [correction, outcome] = await decide()
    await writer.batch((transaction) => addCorrection(transaction, correction))
    await rebuildWith(writer, options)
    return outcome
  })
}

/** Makes two buildings one for good. The older ID survives, whichever is given first. */
export function mergeBuildings(
  db: Database,
  id: string,
  other: string,
  options: Options = {},
): Promise<{ survivor: string; merged: string }> {
  return correct(db, options, async () => {
    const [first, second] = [await mustFind(db, id), await mustFind(db, other)]
    if (first.id === second.id) throw new RegistryError(`${id} and ${other} are already one building, ${first.id}.`)
    const [older, younger] = bySeniority(first, second) < 0 ? [first, second] : [second, first]
    return [
      { kind: 'merge', ...(await subjectOf(db, [older, younger])) },
      { survivor: older.id, merged: younger.id },
    ]
  })
}

/** Withdraws a building, though its sources still list it. With `into`, its ID answers with that building's page. */
export function retireBuilding(db: Database, id: string, options: Options & { into?: string } = {}): Promise<void> {
  return correct(db, { now: options.now }, async () => {
    const found = await mustFind(db, id)
    if (found.id !== id) throw new RegistryError(`${id} has already ended, and answers as ${found.id}.`)
    const into = options.into === undefined ? null : (await mustFind(db, options.into)).id
    if (into === id) throw new RegistryError(`${id} cannot be its own successor.`)
    return [{ kind: 'retire', id, into, ...(await subjectOf(db, [found])) }, undefined]
  })
}

/** Leaves a source out of the next rebuild. With `erase`, its past values leave the history too. */
export function removeSource(db: Database, sourceId: string, { erase = false } = {}): Promise<void> {
  return withRegistry(db, async ({ batch }) => {
    const loaded = (await listSources(db)).map((source) => source.sourceId)
    if (!loaded.includes(sourceId) && !erase) {
      throw new RegistryError(`No source is named ${sourceId}. The registry has: ${loaded.join(', ') || 'none'}.`)
    }
    await batch(async (transaction) => {
      await transaction.updateTable('registryEditions').set({ wanted: 0 }).where('sourceId', '=', sourceId).execute()
      if (erase) await addCorrection(transaction, { kind: 'erase', sourceId })
    })
  })
}
