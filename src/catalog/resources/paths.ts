import { BadRequest, Conflict } from '../../../generated/problems.ts'
import type { Database } from '../../storage/database.ts'
import type { ResourceTable } from '../../storage/schema/catalog.ts'

/** Joins sections and a file's name into a path that can be saved to a disk without leaving its folder. */
export function pathOf(parts: string[]): string {
  if (parts.some((part) => /^\s*$|^\.\.?$|[/\\\p{Cc}]/u.test(part))) {
    throw new BadRequest(
      'The name of a file or a section cannot be empty, . or .., or hold a slash, a backslash or a control character.',
    )
  }
  return parts.join('/').normalize('NFC')
}

/** The resource at a path, if there is one. A deleted one keeps its path, so that nothing brings it back unasked. */
export async function resourceAt(db: Database, datasetId: string, path: string): Promise<ResourceTable | undefined> {
  const resource = await db
    .selectFrom('resources')
    .selectAll()
    .where('datasetId', '=', datasetId)
    .where('path', '=', path)
    .executeTakeFirst()
  if (resource?.state === 'withdrawn')
    throw new Conflict(`${path} is deleted. Reinstate or purge the resource ${resource.id}, or choose another path.`)
  return resource
}

export async function checkPathIsFree(db: Database, datasetId: string, path: string): Promise<void> {
  if (await resourceAt(db, datasetId, path)) throw new Conflict(`The dataset already has ${path}.`)
}
