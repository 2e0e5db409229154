import { fetchSettings } from '../app/fetch-settings.ts'
import { siteSettings } from '../app/settings.ts'
import { withStores } from '../app/stores.ts'
import { commandWith, settingsFrom } from './command.ts'
import { tally } from './harvest-report.ts'

const settings = siteSettings.extend(fetchSettings.shape)

interface Flags {
  private?: true
  full?: true
  json?: true
}

async function run(source: string, flags: Flags): Promise<void> {
  const { harvest } = await import('../ingest/harvest/harvest.ts')
  const given = settingsFrom(settings, flags)
  await withStores(given, async (stores) => {
    const datasets = tally('Datasets', flags)
    await harvest(stores, {
      source,
      private: flags.private,
      full: flags.full,
      web: given,
      onOutcome: (outcome) => datasets.add(outcome.dataset, outcome),
    }).finally(datasets.finish)
  })
}

export const harvestCommand = commandWith('harvest', settings)
  .description('Copy a CKAN portal, a dump of one or a DCAT data.json, or bring the copy up to date.')
  .argument('<source>', "A portal's URL, the URL of a data.json, or a JSON file, a folder or a tar.gz.")
  .option('--private', "Serve the source's datasets only to their organizations' members and to sysadmins.")
  .option('--full', 'Apply every record again, changed or not.')
  .option('--json', 'Print a line of JSON for each dataset.')
  .action(run)
