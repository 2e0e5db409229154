import type { JobKind } from '../../context/jobs.ts'
import { harvestAgain, refreshDueLinks } from '../harvest/jobs.ts'
import type { JobFunction } from './job.ts'
import { buildAreas } from './registry-areas.ts'
import { followRegistry, purgeTarget } from './take-back.ts'
import { makeVersion, readAgain } from './versions.ts'

/** A new kind of job is a line in `JobInputs`, a function, and a line here. */
export const jobKinds: { [Kind in JobKind]: JobFunction<Kind> } = {
  version: makeVersion,
  reread: readAgain,
  purge: purgeTarget,
  registry: followRegistry,
  registryAreas: buildAreas,
  harvest: harvestAgain,
  links: refreshDueLinks,
}
