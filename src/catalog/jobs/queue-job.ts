import { randomUUID } from 'node:crypto'
import type { ExpressionOrFactory, SqlBool } from 'kysely'
import type { JobInputs, JobKind } from '../../context/jobs.ts'
import type { JobTable } from '../../storage/schema/catalog.ts'
import type { Tables } from '../../storage/schema/index.ts'
import { type Author, editing } from '../editing.ts'

/** What a job is about decides who sees it. One that is about nothing is for sysadmins. */
type About = Partial<Pick<JobTable, 'datasetId' | 'resourceId' | 'sha256'>>

/** Records a job and returns its ID. Pass `{ ...author, db: transaction }` to make it part of a larger change. */
export function queueJob<Kind extends JobKind>(
  author: Author,
  kind: Kind,
  input: JobInputs[Kind],
  about: About = {},
): Promise<string> {
  const [id, time] = [randomUUID(), author.now().toISOString()]
  return editing(author, async (db) => {
    await db
      .insertInto('jobs')
      .values({
        ...about,
        id,
        kind,
        input: JSON.stringify(input),
        organizationId:
          about.datasetId && db.selectFrom('datasets').select('organizationId').where('id', '=', about.datasetId),
        user: author.viewer?.user,
        status: 'queued',
        attempts: 0,
        createdAt: time,
        updatedAt: time,
      })
      .execute()
    await author.jobs.send(db, id)
    return id
  })
}

/** Cancels those of some jobs that are waiting or have failed, and returns how many. The runner then drops their files. */
export function cancelJobs(
  author: Author,
  message: string,
  which: ExpressionOrFactory<Tables, 'jobs', SqlBool>,
): Promise<number> {
  return editing(author, async (db) => {
    const cancelled = await db
      .updateTable('jobs')
      .set({ status: 'cancelled', message, updatedAt: author.now().toISOString() })
      .where(which)
      .where('status', 'in', ['queued', 'failed'])
      .returning('id')
      .execute()
    for (const { id } of cancelled) await author.jobs.send(db, id)
    return cancelled.length
  })
}
