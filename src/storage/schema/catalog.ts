import type { Generated } from 'kysely'

type Flag = 0 | 1
/** Text that holds JSON. */
type Json = string
/** ISO 8601 in UTC, which sorts as text. */
type Time = string

export type State = 'active' | 'withdrawn'
export type Role = 'member' | 'editor' | 'admin'

/** What a search entry's words come from. The first three belong to a dataset, `file` to a resource, the rest to a reading. */
export type SearchField = 'title' | 'tags' | 'description' | 'file' | 'contents' | 'summary'

interface CollectionTable {
  id: string
  name: string
  title: string
  description: string
  /** The name and title, normalised. */
  searchKey: string
}

export interface DatasetTable {
  id: string
  name: string
  title: string
  description: string
  organizationId: string | null
  licenseId: string | null
  homepage: string | null
  credits: Json
  private: Flag
  state: State
  /** The file or folder that it was imported from. Never served. */
  origin: string | null
  /** The name in its datapackage.json, by which it is known wherever its folder is. */
  packageName: string | null
  createdAt: Time
  updatedAt: Time
}

export interface ResourceTable {
  id: string
  datasetId: string
  /** Relative to the dataset, with `/` between folders. */
  path: string
  name: string
  description: string
  section: Json
  sortKey: string
  overrides: Json
  state: State
  /** Where the file was last imported from. Never served. */
  origin: string | null
  /** The newest active version, or null when none is left. */
  currentVersion: number | null
  /** The highest number ever given, so that a citation never comes to mean other bytes. */
  lastVersion: number
}

export interface VersionTable {
  resourceId: string
  number: number
  sha256: string
  size: number
  format: string
  readingId: string
  state: State
  createdAt: Time
}

/** What the readers made of some bytes. Its ID is a hash of the bytes, format, overrides and readers' versions. */
export interface ReadingTable {
  id: string
  tables: Json
  tableCount: number
  /** Why a workbook that is kept as a file has no tables. */
  tableProblem: string | null
  /** Set once all of its text is in the search index. */
  indexed: Flag
}

export interface CatalogTables {
  leases: { name: string; holder: string; expiresAt: number }
  organizations: CollectionTable
  groups: CollectionTable
  licenses: { id: string; title: string; url: string | null }
  users: { id: string; name: string; sysadmin: Flag }
  members: { userId: string; organizationId: string; role: Role }
  tokens: { id: string; userId: string; hash: string; createdAt: Time }
  datasets: DatasetTable
  datasetTags: { datasetId: string; name: string; searchKey: string }
  datasetGroups: { datasetId: string; groupId: string }
  resources: ResourceTable
  versions: VersionTable
  readings: ReadingTable
  /** Only the hash of a purged file is kept, so that importing its folder again does not bring it back. */
  purgedFiles: { sha256: string }
  /** The settings that a file newly found in a folder takes. */
  importedFolders: { path: string; private: Flag; organization: string | null }
  searchEntries: { id: Generated<number>; ownerId: string; field: SearchField }
}
