import type { Operation } from '../../context/context.ts'
import { findJob } from '../jobs/find-jobs.ts'
import { findVersion } from '../resources/find-version.ts'
import { queueVersion } from '../resources/receive-file.ts'
import { checkUnchanged } from '../revisions.ts'
import { changing, resourceToChange } from '../rights.ts'

/** History is only added to, so a citation of any version keeps its meaning. */
export const restoreVersion: Operation<'restoreVersion'> = (input, outer) =>
  changing(outer, async (context) => {
    const resource = await resourceToChange(context, input.id)
    const { sha256, summary } = await findVersion(context, input)
    checkUnchanged(resource, input.ifMatch)
    const file = { sha256, size: summary.size, format: summary.format.toLowerCase() }
    return findJob(context, await queueVersion(context, resource.id, file))
  })
