type Flag = 0 | 1
type Json = string
type Time = string

/** The vocabulary that a source describes its datasets in. */
export type Dialect = 'ckan' | 'dcat'

/** What the operator asked to have done again and again. */
interface Scheduled {
  everyMinutes: number | null
  dueAt: Time | null
  /** The fetch settings that it was asked for with. */
  fetching: Json
}

export interface HarvestSourceTable extends Scheduled {
  /** A URL or an absolute path. Never served. */
  location: string
  private: Flag
  files: Flag
}

/** It outlives a purge, so that the next harvest does not bring back what was erased. */
export interface HarvestedDatasetTable {
  id: string
  /** The source that listed it last, but never a file in place of a portal. */
  source: string
  remoteId: string
  modifiedAt: Time | null
  /** Of its record. Null once the source has dropped it. */
  hash: string | null
  /** The ID of every resource that a harvest has given it. */
  resourceIds: Json
}

/** A row exists only for a link that the operator has asked to have checked or fetched. */
export interface LinkTable extends Scheduled {
  resourceId: string
  /** Whether its file is copied, or only asked after. */
  copy: Flag
  /** The URL that the rest is about. The resource may have another by now. */
  url: string | null
  health: Json | null
  /** These three are of the last file that was copied. */
  etag: string | null
  lastModified: string | null
  sha256: string | null
}

export interface HarvestTables {
  harvestSources: HarvestSourceTable
  harvestedDatasets: HarvestedDatasetTable
  /** The organizations and groups that a harvest made, and so may change. It outlives a purge, so `key` is a hash of the name. */
  harvestedCollections: { key: string; id: string; hash: string }
  /** Records as their source wrote them, a dataset's without its resources. */
  datasetRecords: { datasetId: string; dialect: Dialect; record: Json }
  resourceRecords: { resourceId: string; record: Json }
  links: LinkTable
}
