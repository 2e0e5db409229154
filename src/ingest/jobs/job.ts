import type { Progress } from '../../../generated/types.ts'
import type { Site } from '../../context/context.ts'
import type { JobInputs, JobKind } from '../../context/jobs.ts'
import type { Viewer } from '../../context/viewer.ts'
import type { Readers } from '../readers.ts'

/** What a job is given beside its input. It is an `Author`, so its changes are put down to whoever asked for it. */
export interface JobContext extends Site {
  jobId: string
  viewer: Pick<Viewer, 'user' | 'tokenId'>
  readers: Readers
  report(progress: Progress): Promise<void>
}

/**
 * Does one kind of job, and may return a note for the publisher. It must be safe to run again after a crash at any point.
 * `UnreadableFile` or a problem under 500 fails the job with that message. After any other error it is tried again.
 */
export type JobFunction<Kind extends JobKind> = (
  input: JobInputs[Kind],
  context: JobContext,
) => Promise<string | undefined>
