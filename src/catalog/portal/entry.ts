import type { License } from '../../../generated/types.ts'

/** A dataset, a resource or an organization in another catalog's vocabulary. */
export type Fields = Record<string, unknown>

export interface Collection {
  id: string | null
  name: string
  title: string
  description: string
  extras: Fields
}

export interface EntryResource {
  name: string
  description: string
  url: string | null
  /** As an extension. */
  format: string | null
  createdAt: string | null
  updatedAt: string | null
  extras: Fields
}

/** A dataset as catalogs exchange it: what a harvest reads, and what the CKAN and DCAT views are written from. */
export interface Entry {
  name: string
  title: string
  description: string
  private: boolean
  organization: Collection | null
  groups: Collection[]
  tags: string[]
  license: License | null
  homepage: string | null
  createdAt: string | null
  updatedAt: string | null
  extras: Fields
}
