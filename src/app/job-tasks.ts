// Runs in a child process, which keeps its site and its readers from one round of jobs to the next.
import type { Lane } from '../context/jobs.ts'
import { type JobEvent, JobRunner } from '../ingest/jobs/runner.ts'
import type { Emit } from '../isolation/messages.ts'
import type { AgentSettings } from './settings.ts'
import { openSite } from './site.ts'

let runner: JobRunner | undefined

export async function work(
  { settings, lane }: { settings: AgentSettings; lane: Lane },
  emit: Emit<JobEvent>,
): Promise<void> {
  runner ??= new JobRunner((await openSite(settings)).site)
  await runner.work([lane], emit)
}
