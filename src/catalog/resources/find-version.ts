import { NotFound } from '../../../generated/problems.ts'
import type { ResourceSummary, Source, TableProfile } from '../../../generated/types.ts'
import type { Context } from '../../context/context.ts'
import { listedResources, visibleResources, visibleVersions } from '../access.ts'
import { downloadUrl, resourceUrl } from '../urls.ts'
import { formatName, SUMMARY_COLUMNS, toSummary } from './summary.ts'

/** One version of a file, which the viewer may read. */
export interface FoundVersion {
  summary: ResourceSummary & { size: number; version: number }
  source: Source
  /** Whether it is kept from the public, as a draft is too. */
  private: boolean
  sha256: string
  /** Names its DuckDB file and its text, and changes whenever they do. */
  readingId: string
  /** Parsed on demand: the profile of a wide table is large. */
  tables(): TableProfile[]
  tableProblem: string | null
}

export const noResource = ({ id, version }: { id: string; version?: number }): NotFound =>
  new NotFound(`No resource ${id}${version === undefined ? '' : ` with a version ${version}`}.`)

export const noStoredFile = ({ id, url }: { id: string; url: string | null }): NotFound =>
  new NotFound(`The resource ${id} has no stored file${url ? `. It links to ${url}` : ' yet.'}`)

async function whyNoVersion({ db, viewer }: Context, id: string): Promise<NotFound> {
  const listed = await listedResources(db, viewer, 'drafts too')
    .where('resources.id', '=', id.toLowerCase())
    .select('resources.url')
    .executeTakeFirst()
  return listed ? noStoredFile({ id, url: listed.url }) : noResource({ id })
}

type SourceRow = Record<'id' | 'name' | 'dataset' | 'title' | 'format', string> & {
  number: number
  currentVersion: number | null
}

export const toSource = (row: SourceRow, baseUrl: string): Source => ({
  resourceId: row.id,
  resourceName: row.name,
  dataset: row.dataset,
  datasetTitle: row.title,
  format: formatName(row.format),
  version: row.number,
  currentVersion: row.currentVersion ?? row.number,
  url: resourceUrl(baseUrl, row.id, row.number),
  fileUrl: downloadUrl(baseUrl, row.id, row.number),
})

/** The way in to everything about a resource's file. A private one and a missing one look alike. */
export async function findVersion(
  context: Context,
  { id, version }: { id: string; version?: number },
): Promise<FoundVersion> {
  const { db, viewer, baseUrl } = context
  const versions =
    version === undefined
      ? visibleResources(db, viewer, 'drafts too')
      : visibleVersions(db, viewer, 'drafts too').where('versions.number', '=', version)
  const row = await versions
    .innerJoin('readings', 'readings.id', 'versions.readingId')
    .where('resources.id', '=', id.toLowerCase())
    .select(SUMMARY_COLUMNS)
    .select(['datasets.name as dataset', 'datasets.title', 'datasets.private', 'datasets.draft'])
    .select('resources.currentVersion')
    .select(['versions.sha256', 'versions.readingId', 'readings.tables', 'readings.tableProblem'])
    .executeTakeFirst()
  if (!row) throw version === undefined ? await whyNoVersion(context, id) : noResource({ id, version })

  const summary = Object.assign(toSummary(row), { size: row.size, version: row.number })
  return {
    summary,
    source: toSource(row, baseUrl),
    private: row.private === 1 || row.draft === 1,
    sha256: row.sha256,
    readingId: row.readingId,
    tables: () => JSON.parse(row.tables),
    tableProblem: row.tableProblem,
  }
}
