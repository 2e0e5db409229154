import { extname } from 'node:path'
import type { Hono } from 'hono'
import type { Upload } from '../../../../../generated/runtime/upload.ts'
import type { Job } from '../../../../../generated/types.ts'
import { replaceFileQuery, uploadFilePath, uploadFileQuery } from '../../../../../generated/validators.ts'
import { streamBody } from '../../../../http/body.ts'
import type { Env, Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { attempt, isRefusal } from '../../catalog/asking.tsx'
import { queryOf } from '../../reply.ts'
import { bodyLimits, checked, param } from '../form-page.tsx'
import { requireOwnPage } from '../sign-in/session-cookie.ts'

/** The body is the file. The script shows a refusal beside it, so the answer is JSON. */
const receiving =
  (store: (c: Exchange, fileName: string, file: Upload) => Promise<Job>) =>
  async (c: Exchange): Promise<Response> => {
    requireOwnPage(c)
    const file = streamBody(c, bodyLimits(c))
    const job = await attempt(() => store(c, c.req.query('name') ?? '', file))
    return isRefusal(job) ? Response.json(job, { status: job.status }) : c.json(job, 202)
  }

export function addUploadRoutes(app: Hono<Env>): void {
  app.post(
    '/publish/datasets/:name/files',
    receiving((c, fileName, file) => {
      const place = {
        ...checked(uploadFilePath, { nameOrId: param(c, 'name'), fileName }),
        ...queryOf(c, uploadFileQuery),
      }
      return invoke('uploadFile', { ...place, file }, c.var.context)
    }),
  )
  app.post(
    '/publish/resources/:id/file',
    receiving((c, fileName, file) => {
      const { format } = checked(replaceFileQuery, { format: extname(fileName).slice(1) || undefined })
      return invoke('replaceFile', { id: param(c, 'id'), format, file }, c.var.context)
    }),
  )
}
