import { NotFound } from '../../../generated/problems.ts'
import type { ResourceSummary, Source, TableProfile } from '../../../generated/types.ts'
import type { Context } from '../../context/context.ts'
import { visibleResources, visibleVersions } from '../access.ts'
import { downloadUrl, resourceUrl } from '../urls.ts'
import { SUMMARY_COLUMNS, toSummary } from './summary.ts'

/** One version of a file, which the viewer may read. */
export interface FoundVersion {
  summary: ResourceSummary
  source: Source
  private: boolean
  sha256: string
  /** Names its DuckDB file and its text, and changes whenever they do. */
  readingId: string
  /** Parsed on demand: the profile of a wide table is large. */
  tables(): TableProfile[]
  tableProblem: string | null
}

/** The way in to everything about a resource. A private one and a missing one look alike. */
export async function findVersion(
  { db, viewer, baseUrl }: Context,
  { id, version }: { id: string; version?: number },
): Promise<FoundVersion> {
  const versions =
    version === undefined
      ? visibleResources(db, viewer)
      : visibleVersions(db, viewer).where('versions.number', '=', version)
  const row = await versions
    .innerJoin('readings', 'readings.id', 'versions.readingId')
    .where('resources.id', '=', id.toLowerCase())
    .select(SUMMARY_COLUMNS)
    .select(['datasets.name as dataset', 'datasets.title', 'datasets.private', 'resources.currentVersion'])
    .select(['versions.sha256', 'versions.readingId', 'readings.tables', 'readings.tableProblem'])
    .executeTakeFirst()
  if (!row) throw new NotFound(`No resource ${id}${version === undefined ? '' : ` with a version ${version}`}.`)

  const summary = toSummary(row)
  return {
    summary,
    source: {
      resourceId: row.id,
      resourceName: row.name,
      dataset: row.dataset,
      datasetTitle: row.title,
      format: summary.format,
      version: row.number,
      currentVersion: row.currentVersion ?? row.number,
      url: resourceUrl(baseUrl, row.id, row.number),
      fileUrl: downloadUrl(baseUrl, row.id, row.number),
    },
    private: row.private === 1,
    sha256: row.sha256,
    readingId: row.readingId,
    tables: () => JSON.parse(row.tables),
    tableProblem: row.tableProblem,
  }
}
