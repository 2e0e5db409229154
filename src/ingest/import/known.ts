import { wasPurged } from '../../catalog/take-back/purged.ts'
import type { Database } from '../../storage/database.ts'
import { contains } from '../../storage/dialect.ts'
import type { DatasetTable, ResourceTable, VersionTable } from '../../storage/schema/catalog.ts'

export interface KnownResource extends ResourceTable {
  versions: VersionTable[]
}

export interface KnownDataset extends DatasetTable {
  organization: string | null
  resources: KnownResource[]
}

export const currentVersion = (resource: KnownResource): VersionTable | undefined =>
  resource.versions.find((version) => version.number === resource.currentVersion)

/** The bytes that a resource had on disk last time, whether or not they are served. */
export const lastVersion = (resource: KnownResource): VersionTable | undefined => resource.versions.at(-1)

/** What an import asks of the catalog. Withdrawn things are included: they must be recognised to stay withdrawn. */
export class Known {
  readonly #db: Database
  readonly #loaded = new Map<string, KnownDataset>()
  #renames: Promise<{ id: string; changes: string | null }[]> | undefined

  constructor(db: Database) {
    this.#db = db
  }

  async datasetsWith(column: 'id' | 'name' | 'packageName' | 'origin', values: string[]): Promise<KnownDataset[]> {
    return this.#loadAll(
      await this.#db.selectFrom('datasets').select('id').where(column, 'in', values).orderBy('createdAt').execute(),
    )
  }

  async datasetsOnceNamed(name: string): Promise<KnownDataset[]> {
    this.#renames ??= this.#db
      .selectFrom('auditLog')
      .innerJoin('datasets', 'datasets.id', 'datasetId')
      .where('subject', '=', 'dataset')
      .where(contains('changes', '"name":{"from":'))
      .select(['datasets.id', 'changes'])
      .execute()
    return this.#loadAll((await this.#renames).filter(({ changes }) => JSON.parse(changes ?? '{}').name?.from === name))
  }

  async datasetsWithFileFrom(origin: string): Promise<KnownDataset[]> {
    return this.#loadAll(
      await this.#db.selectFrom('resources').select('datasetId as id').where('origin', '=', origin).execute(),
    )
  }

  async datasetsWithFilesUnder(prefix: string): Promise<KnownDataset[]> {
    const under = this.#db
      .selectFrom('resources')
      .where('origin', '>', prefix)
      .where('origin', '<', `${prefix}\u{10ffff}`)
    return this.#loadAll(await under.select('datasetId as id').distinct().execute())
  }

  async datasetsWithBytes(sha256: string): Promise<KnownDataset[]> {
    const holders = this.#db.selectFrom('versions').innerJoin('resources', 'resources.id', 'versions.resourceId')
    return this.#loadAll(await holders.where('sha256', '=', sha256).select('datasetId as id').distinct().execute())
  }

  wasPurged(sha256: string): Promise<boolean> {
    return wasPurged(this.#db, sha256)
  }

  /** The settings of the nearest of these folders that has been imported. */
  async nearestFolder(folders: string[]): Promise<{ private: boolean; organization?: string } | undefined> {
    const rows = await this.#db
      .selectFrom('importedFolders')
      .selectAll()
      .where('path', 'in', folders)
      .orderBy('path', 'desc')
      .execute()
    return rows[0] && { private: rows[0].private === 1, organization: rows[0].organization ?? undefined }
  }

  async #loadAll(rows: { id: string }[]): Promise<KnownDataset[]> {
    const datasets: KnownDataset[] = []
    for (const { id } of rows) datasets.push(this.#loaded.get(id) ?? (await this.#load(id)))
    return datasets
  }

  async #load(id: string): Promise<KnownDataset> {
    const row = await this.#db
      .selectFrom('datasets')
      .leftJoin('organizations', 'organizations.id', 'datasets.organizationId')
      .where('datasets.id', '=', id)
      .selectAll('datasets')
      .select('organizations.name as organization')
      .executeTakeFirstOrThrow()
    const own = this.#db.selectFrom('resources').where('datasetId', '=', id)
    const resources = new Map<string, KnownResource>()
    for (const resource of await own.selectAll().orderBy('sortKey').execute())
      resources.set(resource.id, { ...resource, versions: [] })
    const versions = this.#db
      .selectFrom('versions')
      .selectAll()
      .where('resourceId', 'in', own.select('id'))
      .orderBy('number')
    for (const version of await versions.execute()) resources.get(version.resourceId)?.versions.push(version)

    const dataset = { ...row, resources: [...resources.values()] }
    this.#loaded.set(id, dataset)
    return dataset
  }
}
