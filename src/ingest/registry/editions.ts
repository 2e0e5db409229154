import type { Stores } from '../../context/context.ts'
import { stageSource } from '../../registry/index.ts'
import type { SourceDescription } from '../../registry/record.ts'
import { RegistryError } from '../../registry/registry-error.ts'
import { openSource } from '../../registry/sources/index.ts'
import type { Database } from '../../storage/database.ts'
import { slugOf } from '../../text/slug.ts'

/** How a stored file is read as a source. */
export interface ReadingOptions {
  fileName: string
  area?: string
  mapping?: unknown
}

/** A version of a catalog resource that was imported as a source. */
export interface Edition {
  sourceId: string
  resourceId: string
  version: number
  options: ReadingOptions
  /** Where the file was imported from. */
  origin: string
  /** Null once it is purged. */
  sha256: string | null
  /** Set by `registry remove`. */
  removed: boolean
  /** What to reinstate, if it is withdrawn in the catalog. */
  withdrawnAs?: string
}

/** Every edition of every source, oldest first, with its state in the catalog. */
export async function listEditions(db: Database): Promise<Edition[]> {
  const rows = await db
    .selectFrom('registryFiles as files')
    .leftJoin('versions', (join) =>
      join.onRef('versions.resourceId', '=', 'files.resourceId').onRef('versions.number', '=', 'files.version'),
    )
    .leftJoin('resources', 'resources.id', 'files.resourceId')
    .leftJoin('datasets', 'datasets.id', 'resources.datasetId')
    .selectAll('files')
    .select([
      'versions.sha256',
      'datasets.name as dataset',
      'versions.state as versionState',
      'resources.state as resourceState',
      'datasets.state as datasetState',
    ])
    .orderBy('files.sourceId')
    .orderBy('files.version')
    .execute()
  return rows.map(({ dataset, datasetState, resourceState, versionState, options, removed, ...row }) => {
    const targets = [
      datasetState === 'withdrawn' && dataset,
      resourceState === 'withdrawn' && row.resourceId,
      versionState === 'withdrawn' && `${row.resourceId}@${row.version}`,
    ]
    return {
      ...row,
      options: JSON.parse(options),
      removed: removed === 1,
      withdrawnAs: targets.find(Boolean) || undefined,
    }
  })
}

export const isServed = ({ sha256, removed, withdrawnAs }: Edition): boolean =>
  sha256 !== null && !removed && !withdrawnAs

/** Marks a source, by its name or its resource's ID, to be left out from the next rebuild on. Returns its name. */
export async function markRemoved(db: Database, name: string): Promise<string> {
  const held = (await listEditions(db)).filter(({ removed }) => !removed)
  const sourceId = held.find((edition) => edition.sourceId === slugOf(name) || edition.resourceId === name)?.sourceId
  if (!sourceId) throw new RegistryError(`No source is named ${name}. \`daicho registry sources\` lists them.`)
  await db.updateTable('registryFiles').set({ removed: 1 }).where('sourceId', '=', sourceId).execute()
  return sourceId
}

/** Reads a stored file into the registry, for the next rebuild. */
export function stageEdition(
  { db, blobs, now }: Stores,
  { sourceId, resourceId, version, options }: Pick<Edition, 'sourceId' | 'resourceId' | 'version' | 'options'>,
  sha256: string,
): Promise<SourceDescription> {
  return blobs.withScratch(async (scratch) => {
    const { description, batches } = await openSource({
      ...options,
      scratch,
      path: await blobs.localPath('files', sha256),
    })
    const staged = { sourceId, description, catalog: { resourceId, version }, options, importedAt: now().toISOString() }
    await stageSource(db, staged, batches())
    return description
  })
}
