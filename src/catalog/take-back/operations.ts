import { Conflict } from '../../../generated/problems.ts'
import type { Job } from '../../../generated/types.ts'
import type { Context, Operation } from '../../context/context.ts'
import type { State } from '../../storage/schema/catalog.ts'
import { getDataset } from '../datasets/get-dataset.ts'
import { findJob } from '../jobs/find-jobs.ts'
import { queueJob } from '../jobs/queue-job.ts'
import { resourceDetails } from '../resources/describe-resource.ts'
import { noResource } from '../resources/find-version.ts'
import { checkUnchanged } from '../revisions.ts'
import { changing, datasetToChange, type Need, resourceToChange } from '../rights.ts'
import { stateOf, type TargetIds } from './target.ts'
import { setState } from './withdraw.ts'

type Address = ({ nameOrId: string } | { id: string; version?: number }) & { ifMatch?: string }

async function find(context: Context, address: Address, need: Need): Promise<{ target: TargetIds; state: State }> {
  if ('nameOrId' in address) {
    const dataset = await datasetToChange(context, address.nameOrId, need)
    checkUnchanged(dataset, address.ifMatch)
    return { target: { datasetId: dataset.id }, state: dataset.state }
  }
  const { id, version, ifMatch } = address
  const resource = await resourceToChange(context, id, { ...need, deleted: need.deleted && version === undefined })
  const target = { datasetId: resource.datasetId, resourceId: resource.id, version }
  const state = await stateOf(context.db, target)
  if (!state || (state === 'withdrawn' && !need.deleted)) throw noResource(address)
  checkUnchanged(resource, ifMatch)
  return { target, state }
}

const moveTo = (wanted: State) => (address: Address, outer: Context) =>
  changing(outer, async (context) => {
    const { target, state } = await find(context, address, { deleted: wanted === 'active' })
    if (state === wanted) return
    await setState(context, target, wanted)
    const feedsRegistry = await context.db
      .selectFrom('registryFiles')
      .innerJoin('resources', 'resources.id', 'registryFiles.resourceId')
      .where('resources.datasetId', '=', target.datasetId)
      .select('resources.id')
      .executeTakeFirst()
    if (feedsRegistry) await queueJob(context, 'registry', {})
  })

const [withdraw, reinstate] = [moveTo('withdrawn'), moveTo('active')]

const purge = (address: Address, outer: Context): Promise<Job> =>
  changing(outer, async (context) => {
    const { target, state } = await find(context, address, { role: 'admin', deleted: true })
    if (state === 'active') throw new Conflict('Only what is deleted can be purged. Delete it first.')
    return findJob(context, await queueJob(context, 'purge', target, { datasetId: target.datasetId }))
  })

export const deleteDataset: Operation<'deleteDataset'> = withdraw
export const deleteResource: Operation<'deleteResource'> = withdraw
export const deleteVersion: Operation<'deleteVersion'> = withdraw

export const purgeDataset: Operation<'purgeDataset'> = purge
export const purgeResource: Operation<'purgeResource'> = purge
export const purgeVersion: Operation<'purgeVersion'> = purge

export const reinstateDataset: Operation<'reinstateDataset'> = (input, context) =>
  reinstate(input, context).then(() => getDataset(input, context))
export const reinstateResource: Operation<'reinstateResource'> = (input, context) =>
  reinstate(input, context).then(() => resourceDetails(input, context))
export const reinstateVersion: Operation<'reinstateVersion'> = (input, context) => reinstateResource(input, context)

export const listDeleted: Operation<'listDeleted'> = async ({ nameOrId }, context) => {
  const { id } = await datasetToChange(context, nameOrId)
  const items = await context.db
    .selectFrom('resources')
    .leftJoin('versions', (join) =>
      join
        .onRef('versions.resourceId', '=', 'resources.id')
        .on('versions.state', '=', 'withdrawn')
        .on('resources.state', '=', 'active'),
    )
    .where('datasetId', '=', id)
    .where((eb) => eb('resources.state', '=', 'withdrawn').or('versions.state', '=', 'withdrawn'))
    .select(['resources.id as resourceId', 'path', 'versions.number as version'])
    .orderBy('sortKey')
    .orderBy('versions.number')
    .execute()
  return { items, total: items.length }
}
