import { JobRunner } from '../../src/ingest/jobs/runner.ts'
import { testSite } from './site.ts'

/** A test site whose jobs run when the test says so, in its own process. */
export async function siteWithJobs(settings = {}) {
  const t = await testSite(settings)
  const runner = new JobRunner(t.site)
  const root = t.client(await t.token({ user: 'root', sysadmin: true }))
  return {
    ...t,
    /** A sysadmin's client. */
    root,
    work: () => runner.work(),
    /** Runs the job that a call started, and gives it as it ended. */
    async finish(started) {
      const { id } = await started
      await runner.work()
      return root.getJob({ id })
    },
    async close() {
      await runner.close()
      await t.close()
    },
  }
}
