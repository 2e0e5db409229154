import { expect, onTestFinished, test } from 'vitest'
import { callWorkers } from '../../../src/ingest/jobs/registry-areas.ts'
import { JobRunner } from '../../../src/ingest/jobs/runner.ts'
import { box, building, registryOf } from '../../registry/made-up.ts'

test('a build calls on the workers of a PostgreSQL site, and on none of a SQLite one', async () => {
  const registry = await registryOf({})
  const runner = new JobRunner(registry.site)
  onTestFinished(() => runner.close())
  await registry.stage('plateau', [[0, 1, 2, 3].map((n) => building(`p${n}`, box(500 + n * 9000, 500)))])
  const onStart = (areas) => callWorkers(registry.site, areas).then(() => runner.work())
  expect((await registry.rebuild({ onStart })).buildings).toBe(4)

  const jobs = await registry.db.selectFrom('jobs').select(['status', 'message']).execute()
  const isShared = registry.database.startsWith('postgres')
  expect(jobs).toEqual(isShared ? [{ status: 'done', message: 'Areas built: 4.' }] : [])
})
