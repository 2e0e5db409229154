import { randomUUID } from 'node:crypto'
import type { Database } from '../../storage/database.ts'
import { TextIndex } from '../../storage/text-index.ts'
import { parseRules, type Rules } from '../fields/precedence.ts'
import { TEXT_INDEX } from '../search/entries.ts'
import { type Writer, withRegistry } from './batches.ts'
import { loadCorrections } from './correction.ts'
import { dropUnusedEditions, type Edition, loadEditions } from './editions.ts'
import { dropPast, dropUnfinished } from './generations.ts'
import { JAPAN } from './places.ts'
import { Plan } from './plan.ts'
import { type Fates, reportsOf, type SourceReport } from './report.ts'
import { addTasks, progressOf } from './tasks.ts'
import { type BuildOrder, workOn } from './worker.ts'

export interface RebuildOptions {
  now?: Date
  /** The parsed JSON of a rules file, which holds until another is given. Null restores the usual rules. */
  precedence?: unknown
  /** Called once the areas can be claimed: the moment to send for workers that run `helpRebuild`. */
  onStart?(areas: number): unknown
  onProgress?(done: number, total: number): unknown
}

export interface RebuildReport {
  /** How many were rebuilt. */
  areas: number
  /** How many the registry now has. */
  buildings: number
  /** The editions that this rebuild published. */
  sources: SourceReport[]
}

async function countBuildings(db: Database): Promise<number> {
  const tallies = await db.selectFrom('registryTallies').select('buildings').where('parent', '=', JAPAN).execute()
  return tallies.reduce((sum, { buildings }) => sum + buildings, 0)
}

function rulesFor(given: unknown, kept: string, wanted: Edition[]): Rules {
  if (given === undefined) return JSON.parse(kept)
  return parseRules(
    given ?? {},
    wanted.map(({ source }) => source.sourceId),
  )
}

/** The one write that readers notice. Returns what each area counted. */
async function publish(transaction: Database, { generation, rules }: BuildOrder): Promise<Fates[]> {
  const state = { generation, build: null, precedence: JSON.stringify(rules) }
  await transaction.updateTable('registryState').set(state).execute()
  await transaction
    .updateTable('registryEditions')
    .set(({ ref }) => ({ published: ref('wanted') }))
    .execute()
  await transaction.updateTable('registryCorrections').set({ applied: 1 }).execute()
  const tasks = await transaction.deleteFrom('registryTasks').returning('fates').execute()
  return tasks.map(({ fates }) => JSON.parse(fates ?? '[]'))
}

async function buildGeneration(
  writer: Writer,
  order: BuildOrder,
  areas: Set<string>,
  { onStart, onProgress }: RebuildOptions,
): Promise<Fates[]> {
  const { db, batch } = writer
  await batch(async (transaction) => {
    await transaction.updateTable('registryState').set('build', JSON.stringify(order)).execute()
    await addTasks(transaction, areas)
  })
  await onStart?.(areas.size)
  const onArea = onProgress && (() => progressOf(db).then(({ done, total }) => onProgress(done, total)))
  await workOn(db, order, { seesItThrough: true, onArea })
  const counted = await batch((transaction) => publish(transaction, order))
  await dropPast(writer, order.generation)
  return counted
}

export async function rebuildWith(writer: Writer, options: RebuildOptions): Promise<RebuildReport> {
  const { db } = writer
  const state = await db.selectFrom('registryState').selectAll().executeTakeFirstOrThrow()
  if (state.build !== null) await dropUnfinished(writer, state.generation)
  await dropPast(writer, state.generation)

  const editions = await loadEditions(db)
  const wanted = editions.filter((edition) => edition.wanted)
  const changed = editions.filter((edition) => edition.wanted !== edition.published)
  const rules = rulesFor(options.precedence, state.precedence, wanted)
  const corrections = await loadCorrections(db)
  const rulings = corrections.filter((correction) => correction.kind !== 'erase')
  const erased = corrections.flatMap((each) => (each.kind === 'erase' && !each.applied ? each.sourceId : []))
  const changesAll = erased.length > 0 || JSON.stringify(rules) !== state.precedence

  const plan = await Plan.load(db, rulings)
  await (changesAll
    ? plan.addEverything(db)
    : plan.addTouched(
        db,
        changed.map(({ id }) => id),
      ))
  for (const area of rulings.flatMap(({ applied, areas }) => (applied ? [] : areas))) plan.addAround(area)

  const { areas } = plan
  const at = (options.now ?? new Date()).toISOString()
  const order = { id: randomUUID(), generation: state.generation + 1, at, erased, rules }
  const isNeeded = areas.size > 0 || changed.length > 0 || changesAll
  const counted = isNeeded ? await buildGeneration(writer, order, areas, options) : []
  await dropUnusedEditions(writer)
  if (erased.length > 0) await new TextIndex(db, TEXT_INDEX).compact()
  const added = changed.filter((edition) => edition.wanted)
  return { areas: counted.length, buildings: await countBuildings(db), sources: reportsOf(added, counted.flat()) }
}

/** Rebuilds the areas that staged, removed or corrected records touch. Readers see all of it or none. */
export function rebuild(db: Database, options: RebuildOptions = {}): Promise<RebuildReport> {
  return withRegistry(db, (writer) => rebuildWith(writer, options))
}
