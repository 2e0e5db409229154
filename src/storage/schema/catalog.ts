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

export interface CollectionTable {
  id: string
  name: string
  title: string
  description: string
  /** The name and title, normalised. */
  searchKey: string
  extras: Json
  state: State
  revision: number
}

export interface DatasetTable {
  id: string
  name: string
  title: string
  description: string
  organizationId: string | null
  /** Each dataset has its own, since an ID such as `other` means different terms to each publisher. */
  licenseId: string | null
  licenseTitle: string | null
  licenseUrl: string | null
  homepage: string | null
  credits: Json
  private: Flag
  /** Apart from `state`, so that a draft which is withdrawn and reinstated is still a draft. */
  draft: Flag
  state: State
  /** Counts its changes, those of its resources too. */
  revision: number
  /** The file or folder that it was imported from. Never served. */
  origin: string | null
  /** The name in its datapackage.json, by which it is known wherever its folder is. */
  packageName: string | null
  /** Of what its datapackage.json said when it was last applied. */
  packageHash: string | null
  createdAt: Time
  updatedAt: Time
  /** An object of the fields that no column holds. */
  extras: Json
}

export interface ResourceTable {
  id: string
  datasetId: string
  /** Relative to the dataset, with `/` between folders. */
  path: string
  name: string
  description: string
  section: Json
  /** Its place in a list that the publisher made. */
  position: number | null
  sortKey: string
  /** Where the file is published, if it is linked. */
  url: string | null
  /** The format that was declared for it, as an extension. Its path tells otherwise. */
  format: string | null
  overrides: Json
  state: State
  /** Where the file was last imported from. Never served. */
  origin: string | null
  /** The bytes that an import last brought. While they are the same, a version that was made on the site stays. */
  originSha256: string | null
  /** The newest active version, or null when none is left. */
  currentVersion: number | null
  /** The highest number ever given, so that a citation never comes to mean other bytes. */
  lastVersion: number
  /** Set for one that was made to be given a file, unlike a harvested record that may never have one. */
  awaitsFile?: Flag
  revision: number
  /** These two are set only where its source gives them. */
  createdAt: Time | null
  updatedAt: Time | null
  extras: Json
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
  /** Its time in the feed: when it was made, or when its dataset was then published. */
  announcedAt: Time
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

export interface JobTable {
  /** The order in which jobs were asked for. */
  number: Generated<number>
  id: string
  kind: string
  input: Json
  /** These two are no foreign keys, because a purge outlives what it erases. */
  organizationId: string | null
  datasetId: string | null
  resourceId: string | null
  /** A stored file that is kept for it. */
  sha256: string | null
  user: string | null
  status: 'queued' | 'running' | 'done' | 'failed' | 'cancelled'
  progress: Json | null
  attempts: number
  message: string | null
  /** The version that it made. */
  version: number | null
  /** For the built-in queue: when to run it, in milliseconds, or null when it is not waiting. */
  dueAt: number | null
  createdAt: Time
  updatedAt: Time
}

/** Datasets and resources are held by ID alone, so that a purge has only `changes` to erase. */
export interface AuditTable {
  id: Generated<number>
  at: Time
  /** Null for the command line. */
  user: string | null
  tokenId: string | null
  subject: 'organization' | 'group' | 'member' | 'user' | 'token' | 'dataset' | 'resource' | 'version' | 'job'
  action: 'create' | 'update' | 'delete' | 'reinstate' | 'purge'
  /** The name of an organization, a group or a user, or the ID of a job. */
  name: string | null
  organizationId: string | null
  datasetId: string | null
  resourceId: string | null
  version: number | null
  changes: Json | null
}

export interface CatalogTables {
  leases: { name: string; holder: string; expiresAt: number }
  organizations: CollectionTable
  groups: CollectionTable
  users: { id: string; name: string; sysadmin: Flag }
  members: { userId: string; organizationId: string; role: Role }
  tokens: { id: string; userId: string; hash: string; label: string; expiresAt: Time | null; createdAt: Time }
  datasets: DatasetTable
  datasetTags: { datasetId: string; name: string; searchKey: string }
  datasetGroups: { datasetId: string; groupId: string }
  /** The datasets of deleted groups, kept apart so that no query of `datasetGroups` can show such a group. */
  formerGroups: { datasetId: string; groupId: string }
  resources: ResourceTable
  versions: VersionTable
  readings: ReadingTable
  /** Only the hash of a purged file is kept, so that importing its folder again does not bring it back. */
  purgedFiles: { sha256: string }
  /** The settings that a file newly found in a folder takes. */
  importedFolders: { path: string; private: Flag; organization: string | null }
  searchEntries: { id: Generated<number>; ownerId: string; field: SearchField }
  /** Triggers give a dataset the next number whenever anything that search reads of it changes. */
  datasetChanges: { number: Generated<number>; datasetId: string }
  jobs: JobTable
  auditLog: AuditTable
}
