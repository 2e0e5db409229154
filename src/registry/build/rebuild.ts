import type { Database } from '../../storage/database.ts'
import { TextIndex } from '../../storage/text-index.ts'
import { Precedence, parseRules, type Rules } from '../fields/precedence.ts'
import { TEXT_INDEX } from '../search/entries.ts'
import { type Writer, withRegistry } from './batches.ts'
import { type Build, buildArea } from './build-area.ts'
import { loadCorrections } from './correction.ts'
import { dropUnusedEditions, type Edition, loadEditions } from './editions.ts'
import { dropPast, dropUnfinished } from './generations.ts'
import { JAPAN } from './places.ts'
import { Plan } from './plan.ts'
import { Report, type SourceReport } from './report.ts'

export interface RebuildOptions {
  now?: Date
  /** The parsed JSON of a rules file, which holds until another is given. Null restores the usual rules. */
  precedence?: unknown
  onProgress?(done: number, total: number): void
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

/** The one write that readers notice. */
async function publish(transaction: Database, { generation, counters }: Build, rules: Rules): Promise<void> {
  const state = {
    generation,
    building: 0,
    counters: JSON.stringify(counters),
    precedence: JSON.stringify(rules),
  } as const
  await transaction.updateTable('registryState').set(state).execute()
  await transaction
    .updateTable('registryEditions')
    .set(({ ref }) => ({ published: ref('wanted') }))
    .execute()
  await transaction.updateTable('registryCorrections').set({ applied: 1 }).execute()
}

export async function rebuildWith(writer: Writer, options: RebuildOptions): Promise<RebuildReport> {
  const { db, batch } = writer
  const state = await db.selectFrom('registryState').selectAll().executeTakeFirstOrThrow()
  if (state.building) await dropUnfinished(writer, state.generation)
  await dropPast(writer, state.generation)

  const editions = await loadEditions(db)
  const wanted = editions.filter((edition) => edition.wanted)
  const changed = editions.filter((edition) => edition.wanted !== edition.published)
  const rules = rulesFor(options.precedence, state.precedence, wanted)
  const corrections = await loadCorrections(db)
  const rulings = corrections.filter((correction) => correction.kind !== 'erase')
  const erased = corrections.flatMap((each) => (each.kind === 'erase' && !each.applied ? each.sourceId : []))
  const changesAll = erased.length > 0 || JSON.stringify(rules) !== state.precedence

  const plan = new Plan(await db.selectFrom('registryCoverage').selectAll().execute(), rulings)
  await (changesAll
    ? plan.addEverything(db)
    : plan.addTouched(
        db,
        changed.map(({ id }) => id),
      ))
  for (const area of rulings.flatMap(({ applied, areas }) => (applied ? [] : areas))) plan.addAround(area)
  const report = new Report(changed.filter((edition) => edition.wanted))

  if (plan.total > 0 || changed.length > 0 || changesAll) {
    const build: Build = {
      ...writer,
      plan,
      rulings,
      erased,
      report,
      generation: state.generation + 1,
      at: (options.now ?? new Date()).toISOString(),
      sources: new Map(wanted.map(({ id, source }) => [id, source])),
      precedence: new Precedence(rules),
      counters: JSON.parse(state.counters),
      handovers: new Map(),
    }
    await batch((transaction) => transaction.updateTable('registryState').set({ building: 1 }).execute())
    for (let area = plan.next(); area !== undefined; area = plan.next()) {
      await buildArea(area, build)
      options.onProgress?.(plan.done, plan.total)
    }
    await batch((transaction) => publish(transaction, build, rules))
    await dropPast(writer, build.generation)
  }
  await dropUnusedEditions(writer)
  if (erased.length > 0) await new TextIndex(db, TEXT_INDEX).compact()
  return { areas: plan.total, buildings: await countBuildings(db), sources: report.sources }
}

/** Rebuilds the areas that staged, removed or corrected records touch. Readers see all of it or none. */
export function rebuild(db: Database, options: RebuildOptions = {}): Promise<RebuildReport> {
  return withRegistry(db, (writer) => rebuildWith(writer, options))
}
