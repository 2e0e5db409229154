import { Command } from 'commander'
import { LINK_HEALTH } from '../catalog/links/health.ts'
import { type LinkScope, linkedResources } from '../catalog/links/linked.ts'
import { findTarget } from '../catalog/take-back/target.ts'
import type { Stores } from '../context/context.ts'
import { commandWith, printable, settingsFrom } from './command.ts'
import {
  everyMinutesOf,
  everyOption,
  type FetchingFlags,
  fetchingSettings,
  tryAndReport,
  withSite,
} from './fetching.ts'
import { onSite, requireSite, siteCommand } from './site.ts'

const TARGET = ['[target]', "DATASET, DATASET/PATH or a resource's ID. The whole catalog by default."] as const

const scopeOf = async ({ db }: Stores, target?: string): Promise<LinkScope> =>
  target === undefined ? {} : findTarget(db, target)

const trying = (name: string, copy: boolean): Command =>
  commandWith(name, fetchingSettings)
    .argument(...TARGET)
    .addOption(everyOption())
    .option('--json', 'Print a line of JSON for each link.')
    .action((target: string | undefined, flags: FetchingFlags) => {
      const request = { copy, web: settingsFrom(fetchingSettings, flags), everyMinutes: everyMinutesOf(flags) }
      requireSite(flags)
      return withSite(flags, async (site) => {
        const scope = await scopeOf(site, target)
        if (request.everyMinutes !== null) return tryAndReport(site, scope, request, flags)
        const { askForLinks } = await import('../ingest/links/refresh-links.ts')
        console.log(`${(await askForLinks(site, scope, request)).length} links are off the schedule.`)
      })
    })

async function list(stores: Stores, target: string | undefined, json?: boolean): Promise<void> {
  const links = await linkedResources(stores.db, await scopeOf(stores, target))
    .select(['datasets.name as dataset', 'path', 'resources.id as resourceId', 'resources.url', 'dueAt', LINK_HEALTH])
    .orderBy('datasets.name')
    .orderBy('resources.sortKey')
    .execute()
  for (const { linkHealth, ...link } of links) {
    const { status = 'unchecked', ...health } = JSON.parse(linkHealth ?? '{}')
    const line = `${status.padEnd(9)} ${link.dataset}/${link.path} ${link.url} ${health.message ?? ''}`
    console.log(json ? JSON.stringify({ status, ...link, ...health }) : printable(line.trimEnd()))
  }
}

export const linksCommand = new Command('links')
  .description('Fetch, check or list the files that resources link to.')
  .addCommand(trying('fetch', true).description('Copy linked files that are new or have changed.'))
  .addCommand(trying('check', false).description('Ask whether links work, and copy nothing.'))
  .addCommand(
    siteCommand('list')
      .description('Print how each link answered when it was last tried. It contacts no one.')
      .argument(...TARGET)
      .option('--json', 'Print a line of JSON for each link.')
      .action((target: string | undefined, flags: { json?: true }) =>
        onSite(flags, (stores) => list(stores, target, flags.json)),
      ),
  )
