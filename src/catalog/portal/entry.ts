import type { License } from '../../../generated/types.ts'
import { normalize } from '../../text/normalize.ts'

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

/** Its tags in order, as the catalog keeps them: the first of those that differ only in case or width. */
export function distinctTags({ tags }: Entry): string[] {
  const byKey = new Map(tags.toReversed().map((tag) => [normalize(tag.trim()), tag.trim()]))
  return [...byKey.values()].filter(Boolean).sort()
}
