import { setFlagsFromString } from 'node:v8'
import { Command } from 'commander'
import type { Stores } from '../context/context.ts'
import { filled, printable } from './command.ts'
import { outcomeAsJson, outcomeAsText, summaryOf } from './registry-report.ts'
import { onSite, onSiteOrNew, siteCommand } from './site.ts'
import { startSpinner } from './tally.ts'

interface ImportFlags {
  area?: string
  mapping?: string
  source?: string
  publishSources?: true
  includePurged?: true
  precedence?: string
  json?: true
}

const PRECEDENCE = 'A JSON file of rules for which source wins each field. They are kept until replaced.'

async function readJson(path: string | undefined): Promise<unknown> {
  const { readJsonFile } = await import('../ingest/registry/source-files.ts')
  return readJsonFile(path)
}

async function runImport(paths: string[], flags: ImportFlags): Promise<void> {
  const { importSources } = await import('../ingest/registry/import-sources.ts')
  const { area, source, publishSources, includePurged } = flags
  const request = {
    paths,
    area,
    source,
    publishSources,
    includePurged,
    mapping: await readJson(flags.mapping),
    precedence: await readJson(flags.precedence),
  }
  const spinner = startSpinner('Looking for files')
  const onProgress = (step: string): unknown => spinner?.update({ text: printable(step) })
  const { outcomes, rebuilt } = await onSiteOrNew(flags, (stores) =>
    importSources(stores, { ...request, onProgress }),
  ).finally(() => spinner?.stop({ text: '' }))
  for (const outcome of outcomes) console.log(flags.json ? outcomeAsJson(outcome) : outcomeAsText(outcome))
  if (!flags.json) console.error(summaryOf(rebuilt))
  if (outcomes.some(({ status }) => status === 'failed')) process.exitCode = 1
}

/** Makes a change, rebuilds, and prints what the change says of itself. */
async function runChange(
  flags: { precedence?: string },
  change: (stores: Stores) => Promise<string | undefined>,
): Promise<void> {
  const { changeRegistry } = await import('../ingest/registry/follow-catalog.ts')
  const precedence = await readJson(flags.precedence)
  let said: string | undefined
  // Rules of precedence may come before any source.
  const rebuilt = await (flags.precedence ? onSiteOrNew : onSite)(flags, (stores) =>
    changeRegistry(
      stores,
      async () => {
        said = await change(stores)
      },
      { precedence },
    ),
  )
  if (said) console.log(printable(said))
  console.error(summaryOf(rebuilt))
}

async function listSources(flags: { json?: true }): Promise<void> {
  const registry = await import('../registry/index.ts')
  for (const { sourceId, description, catalog } of await onSite(flags, ({ db }) => registry.listSources(db))) {
    const line = `${sourceId}  ${description.kind}, edition ${catalog?.version ?? 1}, ${description.licence ?? 'licence not stated'}`
    console.log(flags.json ? JSON.stringify({ sourceId, ...description, ...catalog }) : printable(line))
  }
}

const importCommand = siteCommand('import')
  .description('Add sources, recognising their kind, and rebuild the areas that they touch.')
  .argument('<files...>', 'PLATEAU, OpenStreetMap, facility, shelter or town files, zips of them, or folders.')
  .option('--area <code>', 'The municipality of the records that name none, such as 13101.')
  .option(
    '--mapping <file>',
    "A JSON file that describes the files' columns, coordinate system, licence, owner or rank.",
  )
  .option('--source <name>', 'Make the file a new edition of this source.', filled)
  .option('--publish-sources', 'Let anyone download the files themselves, with every column that they hold.')
  .option('--include-purged', 'Import files that were purged.')
  .option('--precedence <file>', PRECEDENCE)
  .option('--json', 'Print a line of JSON for each file.')
  .action(runImport)

const sourcesCommand = siteCommand('sources')
  .description('List the sources.')
  .option('--json', 'Print a line of JSON for each source.')
  .action(listSources)

const mergeCommand = siteCommand('merge')
  .description('Make two buildings one. The older ID survives, and the other answers with its page.')
  .argument('<id>', "A building's ID.")
  .argument('<into>', "The other building's ID.")
  .action((id: string, into: string, flags: object) =>
    runChange(flags, async ({ db, now }) => {
      const { mergeBuildings } = await import('../registry/index.ts')
      const { survivor, merged } = await mergeBuildings(db, id, into, { now: now() })
      return `merged ${merged} into ${survivor}`
    }),
  )

const retireCommand = siteCommand('retire')
  .description('Retire the ID of a building that is gone, or never was.')
  .argument('<id>', "The building's ID.")
  .option('--into <id>', 'The building that answers for it from now on.')
  .action((id: string, flags: { into?: string; precedence?: undefined }) =>
    runChange(flags, async ({ db, now }) => {
      const { retireBuilding } = await import('../registry/index.ts')
      await retireBuilding(db, id, { into: flags.into, now: now() })
      return `retired ${id}${flags.into ? ` into ${flags.into}` : ''}`
    }),
  )

const removeCommand = siteCommand('remove')
  .description('Rebuild without a source. Its file stays in the catalog until it is purged.')
  .argument('<source>', 'Its name, as `registry sources` lists it.')
  .action((name: string, flags: object) =>
    runChange(flags, async ({ db }) => {
      const { markRemoved } = await import('../ingest/registry/editions.ts')
      return `removed ${await markRemoved(db, name)}`
    }),
  )

const rebuildCommand = siteCommand('rebuild')
  .description('Apply new rules of precedence, or finish a change that was cut short.')
  .option('--precedence <file>', PRECEDENCE)
  .action((flags: object) => runChange(flags, async () => undefined))

export const registryCommand = new Command('registry').description('Build and correct the building registry.')
// On a large machine V8 lets the heap grow to four times what is in use, which would double a build's memory.
registryCommand.hook('preAction', () => setFlagsFromString('--heap-growing-percent=50'))
for (const command of [importCommand, sourcesCommand, mergeCommand, retireCommand, removeCommand, rebuildCommand]) {
  registryCommand.addCommand(command)
}
