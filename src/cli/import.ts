import { existsSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { InvalidArgumentError, Option } from 'commander'
import type { TableOverrides } from '../../generated/types.ts'
import { webAddress } from '../app/setting-kinds.ts'
import { storeSettings } from '../app/store-settings.ts'
import { withStores } from '../app/stores.ts'
import type { ImportRequest } from '../ingest/import/request.ts'
import { parseRowNumbers } from '../text/row-numbers.ts'
import { collect, filled, settingsFrom } from './command.ts'
import { importReport } from './import-report.ts'
import { siteCommand } from './site.ts'

interface Flags extends Pick<ImportRequest, 'dataset' | 'prune' | 'dryRun' | 'includePurged' | 'resetOverrides'> {
  organization?: string
  private?: true
  public?: true
  title?: string
  description?: string
  license?: string
  tag?: string[]
  group?: string[]
  encoding?: string
  headerRows?: number[]
  type?: Record<string, string>
  key?: string[]
  table?: string
  json?: true
  server?: string
}

function address(value: string): string {
  const { data } = webAddress.safeParse(value)
  if (!data) throw new InvalidArgumentError("Give the site's address, such as https://data.example.org.")
  return data
}

function headerRows(value: string): number[] {
  const rows = parseRowNumbers(value)
  if (!rows) throw new InvalidArgumentError('Give row numbers, such as 3, 2-4 or 2,4, or none.')
  return rows
}

function columnType(value: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, column, type] = /^(.+)=([^=]+)$/s.exec(value) ?? []
  if (!column || !type) throw new InvalidArgumentError('Give COLUMN=TYPE.')
  return { ...earlier, [column]: type }
}

function requestOf(paths: string[], flags: Flags): ImportRequest {
  const { dataset, prune, dryRun, includePurged, resetOverrides, organization, title, description, license, encoding } =
    flags
  const sheet = {
    headerRows: flags.headerRows,
    types: flags.type,
    key: flags.key?.filter((column) => column !== 'none'),
  }
  const overrides: TableOverrides = flags.table
    ? { encoding, tables: { [flags.table]: sheet } }
    : { encoding, ...sheet }
  const changes = {
    ...{ organization, title, description, tags: flags.tag, groups: flags.group },
    private: flags.public ? false : flags.private,
    license: license ? { id: license, title: license, url: null } : undefined,
  }
  return { paths, dataset, prune, dryRun, includePurged, resetOverrides, overrides, changes }
}

async function importHere(request: ImportRequest, flags: Flags): Promise<void> {
  const { importFiles } = await import('../ingest/import/import-files.ts')
  const settings = settingsFrom(storeSettings, flags)
  const { data } = settings
  // A dry run makes no data directory.
  const standIn = flags.dryRun && !existsSync(data) ? await mkdtemp(join(tmpdir(), 'daicho-')) : undefined
  try {
    await withStores({ ...settings, data: standIn ?? data }, (stores) => importFiles(stores, request))
  } finally {
    if (standIn) await rm(standIn, { recursive: true })
  }
}

async function importTo(baseUrl: string, request: ImportRequest): Promise<void> {
  // Not a flag, which the machine's other users could read.
  const token = process.env.DAICHO_TOKEN
  if (!token) throw new Error("--server needs an editor's token in DAICHO_TOKEN.")
  const { createClient } = await import('../../generated/client.ts')
  const { publishFiles } = await import('../ingest/remote/publish-files.ts')
  const send = (outgoing: Request): Promise<Response> =>
    fetch(outgoing).catch(({ cause, message }) => {
      throw new Error(`${baseUrl} did not answer: ${cause?.message || cause?.code || message}.`)
    })
  await publishFiles(createClient({ baseUrl, token, fetch: send }), request)
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const report = importReport(flags)
  const request = { ...requestOf(paths, flags), ...report.listeners }
  await (flags.server ? importTo(flags.server, request) : importHere(request, flags)).finally(report.finish)
}

export const importCommand = siteCommand('import')
  .description('Add files and folders to the catalog, or bring it up to date with them.')
  .argument('<paths...>', "Files and folders. A folder's files and subfolders are each a dataset.")
  .option('--server <url>', 'Publish to the site at this address, with the token in DAICHO_TOKEN.', address)
  .option('--dataset <name>', 'Put everything in this one dataset.', filled)
  .option('--organization <name>', 'The organization that publishes it.', filled)
  .addOption(
    new Option('--private', "Serve it only to its organization's members and to sysadmins.").conflicts('public'),
  )
  .option('--public', 'Make it public, even if it was private.')
  .option('--title <text>', "The dataset's title.", filled)
  .option('--description <text>', "The dataset's description.")
  .option('--license <id>', "The dataset's licence, such as CC-BY-4.0.", filled)
  .option('--tag <name>', 'A tag. Repeat it for more.', collect)
  .option('--group <name>', 'A group. Repeat it for more.', collect)
  .option('--encoding <name>', "The files' text encoding, such as shift_jis.")
  .option('--header-rows <rows>', 'The rows that hold the headings: 3, 2-4 or none.', headerRows)
  .option('--type <column=type>', "A column's type. Repeat it for more.", columnType)
  .option('--key <column>', 'A column of the primary key, or none. Repeat it for more.', collect)
  .option('--table <sheet>', 'The sheet that --header-rows, --type and --key are for.')
  .option('--reset-overrides', 'Forget the encoding, header rows, types and key given before.')
  .option('--prune', 'Withdraw files that are no longer there.')
  .option('--include-purged', 'Import files that were purged.')
  .option('--dry-run', 'Say what would change, and change nothing.')
  .option('--json', 'Print a line of JSON for each file.')
  .action(run)
