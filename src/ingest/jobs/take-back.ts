import { purge } from '../../catalog/take-back/purge.ts'
import { followCatalog } from '../registry/follow-catalog.ts'
import type { JobFunction } from './job.ts'

export const followRegistry: JobFunction<'registry'> = async (_input, context) => {
  await followCatalog(context)
  return undefined
}

export const purgeTarget: JobFunction<'purge'> = async (target, context) => {
  await purge(context, target, { onlyWithdrawn: true })
  return followRegistry({}, context)
}
