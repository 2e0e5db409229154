import { withStores } from '../app/stores.ts'
import { commandWith, settingsFrom } from './command.ts'
import {
  everyMinutesOf,
  everyOption,
  type FetchingFlags,
  fetchingSettings,
  tryAndReport,
  withSite,
} from './fetching.ts'
import { harvestReport } from './harvest-report.ts'

interface Flags extends FetchingFlags {
  private?: true
  files?: boolean
  full?: true
}

async function run(source: string, flags: Flags): Promise<void> {
  const { harvest } = await import('../ingest/harvest/harvest.ts')
  const web = settingsFrom(fetchingSettings, flags)
  const { location } = await withStores(web, (stores) => {
    const datasets = harvestReport('Datasets', flags)
    return harvest(stores, {
      source,
      web,
      private: flags.private,
      files: flags.files,
      full: flags.full,
      everyMinutes: everyMinutesOf(flags),
      onOutcome: (outcome) => datasets.add(outcome.dataset, outcome),
    }).finally(datasets.finish)
  })
  if (flags.files) await withSite(flags, (site) => tryAndReport(site, { source: location }, { web, copy: true }, flags))
}

export const harvestCommand = commandWith('harvest', fetchingSettings)
  .description('Copy a CKAN portal, a dump of one or a DCAT data.json, or bring the copy up to date.')
  .argument('<source>', "A portal's URL, the URL of a data.json, or a JSON file, a folder or a tar.gz.")
  .option('--files', 'Fetch the files too, so that they can be queried and read.')
  .option(
    '--private',
    "Serve the source's datasets, now and later, only to their organizations' members and to sysadmins.",
  )
  .addOption(everyOption())
  .option('--full', 'Apply every record again, changed or not, in place of any edits.')
  .option('--json', 'Print a line of JSON for each dataset and each file.')
  .action(run)
