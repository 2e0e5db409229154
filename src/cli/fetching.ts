import { InvalidArgumentError, Option } from 'commander'
import { fetchSettings } from '../app/fetch-settings.ts'
import { agentSettings } from '../app/settings.ts'
import { storeSettings } from '../app/store-settings.ts'
import type { LinkScope } from '../catalog/links/linked.ts'
import type { Site } from '../context/context.ts'
import type { LinkRequest } from '../ingest/links/refresh-links.ts'
import { settingsFrom } from './command.ts'
import { harvestReport } from './harvest-report.ts'

const MINUTES: Record<string, number> = { m: 1, h: 60, d: 1440, w: 10_080 }

export const fetchingSettings = storeSettings.extend({
  ...fetchSettings.shape,
  uploadBytes: agentSettings.shape.uploadBytes,
})

export interface FetchingFlags {
  every?: number | 'never'
  json?: true
}

function interval(value: string): FetchingFlags['every'] {
  if (value === 'never') return value
  const [, count, unit = ''] = /^([1-9]\d{0,3}) ?([mhdw])$/.exec(value.toLowerCase()) ?? []
  if (!count) throw new InvalidArgumentError('Give minutes, hours, days or weeks, such as 30m, 6h, 1d or 2w, or never.')
  return Number(count) * (MINUTES[unit] ?? 1)
}

export const everyOption = (): Option =>
  new Option(
    '--every <interval>',
    'Have a server or a worker do it again this often: 30m, 6h, 1d, 2w or never.',
  ).argParser(interval)

export const everyMinutesOf = ({ every }: FetchingFlags): number | null | undefined =>
  every === 'never' ? null : every

/** Lends a command the whole site, which reading a fetched file needs. */
export async function withSite(flags: object, work: (site: Site) => Promise<void>): Promise<void> {
  const { openSite } = await import('../app/site.ts')
  const { site, close } = await openSite(settingsFrom(agentSettings, flags))
  await work(site).finally(close)
}

export async function tryAndReport(
  site: Site,
  scope: LinkScope,
  request: LinkRequest,
  flags: FetchingFlags,
): Promise<void> {
  const { tryLinks } = await import('../ingest/links/try-links.ts')
  const links = harvestReport('Links', flags)
  await tryLinks(site, scope, {
    ...request,
    onOutcome: (outcome) => links.add(`${outcome.dataset}/${outcome.path}`, outcome),
  }).finally(links.finish)
}
