import { BadRequest } from '../../../generated/problems.ts'
import type { JobContext } from '../jobs/job.ts'
import { askForLinks, refreshLinks } from '../links/refresh-links.ts'
import { Web } from '../links/web.ts'
import { harvest } from './harvest.ts'

function summary(statuses: string[]): string {
  return `${[...new Set(statuses)].map((status) => `${statuses.filter((one) => one === status).length} ${status}`).join(', ') || 'Nothing to do'}.`
}

export async function harvestAgain({ location }: { location: string }, context: JobContext): Promise<string> {
  const source = await context.db
    .selectFrom('harvestSources')
    .selectAll()
    .where('location', '=', location)
    .executeTakeFirstOrThrow()
  const web = JSON.parse(source.fetching)
  const statuses: string[] = []
  let failure: string | undefined
  await harvest(context, {
    source: location,
    web,
    onOutcome({ status, dataset, message }) {
      statuses.push(status)
      if (status === 'failed') failure ??= `${dataset}: ${message}`
    },
  })
  if (source.files) await askForLinks(context, { source: location }, { web, copy: true, later: true })
  if (failure) throw new BadRequest(`${summary(statuses)} The first failure was ${failure}`)
  return summary(statuses)
}

export async function refreshDueLinks(
  { resourceIds }: { resourceIds: string[] },
  context: JobContext,
): Promise<string> {
  const webs = new Map<string, Web>()
  const webFor = ({ fetching }: { fetching: string }): Web => {
    const web = webs.get(fetching) ?? new Web(JSON.parse(fetching))
    webs.set(fetching, web)
    return web
  }
  return summary((await refreshLinks(context, resourceIds, webFor)).map(({ status }) => status))
}
