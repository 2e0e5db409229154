import type { Hono } from 'hono'
import type { FC, PropsWithChildren } from 'hono/jsx'
import { sendDownload } from '../../../../../generated/runtime/replies.ts'
import { downloadResourceQuery, exportResourceQuery } from '../../../../../generated/validators.ts'
import type { Env } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { withQuery } from '../../paths.ts'
import { useVisit } from '../../render/tree.ts'
import { queryOf } from '../../reply.ts'

interface DownloadProps {
  id: string
  /** With a `format`, it is the table that is downloaded, and not the original. */
  query: Parameters<typeof withQuery>[1]
  class?: string
}

/** The API takes no cookie, so one who is signed in gets the file from the pages. */
export const DownloadLink: FC<PropsWithChildren<DownloadProps>> = ({ id, query, children, ...attributes }) => {
  const path = `${useVisit().user ? '/publish' : '/api/v1'}/resources/${id}/${query.format ? 'export' : 'download'}`
  return (
    <a href={withQuery(path, query)} rel={query.format ? 'nofollow' : undefined} download {...attributes}>
      {children}
    </a>
  )
}

export function addFileRoutes(app: Hono<Env>): void {
  app.get('/publish/resources/:id/download', async (c) =>
    sendDownload(
      c,
      await invoke('downloadResource', { ...queryOf(c, downloadResourceQuery), ...c.req.param() }, c.var.context),
    ),
  )
  app.get('/publish/resources/:id/export', async (c) =>
    sendDownload(
      c,
      await invoke('exportResource', { ...queryOf(c, exportResourceQuery), ...c.req.param() }, c.var.context),
    ),
  )
}
