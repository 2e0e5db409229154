import { isAbsolute, posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { BadRequest } from '../../../generated/problems.ts'
import type { Operation } from '../../context/context.ts'
import type { ResourceTable } from '../../storage/schema/catalog.ts'
import { getDataset } from '../datasets/get-dataset.ts'
import { touchDataset } from '../datasets/save-dataset.ts'
import { queueJob } from '../jobs/queue-job.ts'
import { checkUnchanged } from '../revisions.ts'
import { changing, datasetToChange, resourceToChange } from '../rights.ts'
import { resourceDetails } from './describe-resource.ts'
import { checkPathIsFree, pathOf } from './paths.ts'
import { detailsOf, newDetails, saveResource } from './save-resource.ts'
import { formatOf } from './summary.ts'

const given = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>

/** A file that was imported from another machine has no origin here until it is moved, and then has its former path. */
function originAt(
  path: string,
  { origin, originSha256, path: before }: ResourceTable,
  imported = false,
): string | null {
  if (!originSha256 || isAbsolute(origin ?? '')) return origin
  const known = origin ?? before
  return imported || known === path ? null : known
}

export const createResource: Operation<'createResource'> = ({ nameOrId, path: asked, ...input }, outer) =>
  changing(outer, async (context) => {
    const { db, now } = context
    const dataset = await datasetToChange(context, nameOrId)
    const path = pathOf(asked.split('/'))
    await checkPathIsFree(db, dataset.id, path)
    const id = await saveResource(db, dataset.id, { ...newDetails(path), ...given(input) })
    await touchDataset(db, dataset.id, now())
    return resourceDetails({ id }, context)
  })

export const updateResource: Operation<'updateResource'> = ({ id, ifMatch, imported, ...input }, outer) =>
  changing(outer, async (context) => {
    const { db, now } = context
    const resource = await resourceToChange(context, id)
    checkUnchanged(resource, ifMatch)
    const { datasetId, id: resourceId } = resource
    const before = detailsOf(resource)
    const path = input.path === undefined ? before.path : pathOf(input.path.split('/'))
    if (path !== before.path) await checkPathIsFree(db, datasetId, path)
    // A name that was only its file's name follows the file.
    const name = before.name === posix.basename(before.path) ? posix.basename(path) : before.name
    const after = { ...before, name, ...given(input), path, origin: originAt(path, resource, imported) }
    if (isDeepStrictEqual(before, after)) return resourceDetails({ id }, context)

    await saveResource(db, datasetId, after, resourceId)
    await touchDataset(db, datasetId, now())
    const format = after.format === before.format ? undefined : formatOf(after)
    if (resource.lastVersion > 0 && (format !== undefined || !isDeepStrictEqual(before.overrides, after.overrides)))
      await queueJob(context, 'reread', { resourceId, format }, { datasetId, resourceId })
    return resourceDetails({ id }, context)
  })

export const orderResources: Operation<'orderResources'> = ({ nameOrId, ifMatch, resources }, outer) =>
  changing(outer, async (context) => {
    const { db, now } = context
    const dataset = await datasetToChange(context, nameOrId)
    checkUnchanged(dataset, ifMatch)
    const rows = await db.selectFrom('resources').selectAll().where('datasetId', '=', dataset.id).execute()
    const positions = new Map(resources.map((id, index) => [id.toLowerCase(), index]))
    if (rows.filter(({ id }) => positions.has(id)).length < resources.length)
      throw new BadRequest("List only this dataset's resources, each once.")
    for (const row of rows) {
      const position = positions.get(row.id) ?? null
      if (position === row.position) continue
      await saveResource(db, dataset.id, { ...detailsOf(row), position }, row.id)
      await touchDataset(db, dataset.id, now())
    }
    return getDataset({ nameOrId: dataset.id }, context)
  })
