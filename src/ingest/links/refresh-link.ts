import { posix } from 'node:path'
import { RequestError } from 'got'
import mime from 'mime'
import { ContentTooLarge } from '../../../generated/problems.ts'
import { type Author, editing } from '../../catalog/editing.ts'
import { queueVersion, receiveFile, tooLargeToStore } from '../../catalog/resources/receive-file.ts'
import type { Database } from '../../storage/database.ts'
import type { LinkTable } from '../../storage/schema/harvest.ts'
import { RefusedAddress, type Reply, RestingHost, type Web } from './web.ts'

/** Portals often declare what is inside such a file, or what it was made from. */
const SURE_EXTENSIONS = /^(zip|gz|pdf|xlsx?|docx?|pptx?|parquet)$/
const DATA_FORMATS = /^(csv|tsv|txt|(geo|nd)?json|jsonl|kml|gml|jpe?g|png)$/

export interface Link extends Pick<LinkTable, 'health' | 'etag' | 'lastModified' | 'sha256'> {
  resourceId: string
  url: string
  path: string
  format: string | null
  copy: boolean
}

export interface LinkResult {
  /** `fetched` where a job will make the file the resource's next version. */
  status: 'ok' | 'fetched' | 'unchanged' | 'skipped' | 'broken' | 'refused'
  message?: string
}

export type Fetcher = Author & { uploadBytes: number }

class BrokenLink extends Error {}

/** Thrown to keep a received file from being stored. */
class NotWanted extends Error {
  result: LinkResult = { status: 'unchanged' }
}

function formatOf({ path, format }: Link, { headers }: Reply): string {
  const extension = posix.extname(path).slice(1).toLowerCase()
  if (SURE_EXTENSIONS.test(extension)) return extension
  if (format && /^\w+$/.test(format)) return format
  const sent = mime.getExtension(headers['content-type'] ?? '')
  // `data.csv` is often sent as plain text or as bytes, and `get.php` says nothing.
  return sent && !/^(txt|bin|html|xls)$/.test(sent) ? sent : extension || sent || ''
}

/** Many servers answer for a missing file with a page that says so, and status 200. */
async function* checked({ body }: Reply, format: string): AsyncGenerator<Buffer> {
  const isData = DATA_FORMATS.test(format) || SURE_EXTENSIONS.test(format)
  let isFirst = true
  for await (const chunk of body) {
    if (isFirst && isData && /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)/i.test(chunk.toString('utf8', 0, 500)))
      throw new BrokenLink(`The server sent a web page, and no ${format.toUpperCase()} file.`)
    isFirst = false
    yield chunk
  }
  if (isFirst && isData) throw new BrokenLink('The server sent an empty file.')
}

async function wasTakenBack(db: Database, resourceId: string, sha256: string): Promise<boolean> {
  const withdrawn = db
    .selectFrom('versions')
    .select('sha256')
    .where((eb) => eb.and({ resourceId, sha256, state: 'withdrawn' }))
  const purged = db.selectFrom('purgedFiles').select('sha256').where('sha256', '=', sha256)
  return (await withdrawn.union(purged).executeTakeFirst()) !== undefined
}

async function copy(fetcher: Fetcher, link: Link, reply: Reply): Promise<LinkResult> {
  const { resourceId } = link
  const { uploadBytes } = fetcher
  if (Number(reply.headers['content-length']) > uploadBytes) throw tooLargeToStore(uploadBytes)
  const format = formatOf(link, reply)
  try {
    return await receiveFile(fetcher, checked(reply, format), uploadBytes, async (file) => {
      const result = await editing(fetcher, async (db): Promise<LinkResult> => {
        const { sha256 } = file
        const { etag = null, 'last-modified': lastModified = null } = reply.headers
        const kept = await db
          .updateTable('links')
          .set({ sha256, etag, lastModified })
          .where('resourceId', '=', resourceId)
          .returning('url')
          .execute()
        if (kept.length === 0 || (await wasTakenBack(db, resourceId, sha256)))
          return { status: 'skipped', message: 'This file was withdrawn or purged here.' }
        if (sha256 === link.sha256) return { status: 'unchanged' }
        await queueVersion({ ...fetcher, db }, resourceId, { ...file, format })
        return { status: 'fetched' }
      })
      if (result.status !== 'fetched') throw Object.assign(new NotWanted(), { result })
      return result
    })
  } catch (error) {
    if (error instanceof NotWanted) return error.result
    throw error
  }
}

async function take(fetcher: Fetcher, link: Link, reply: Reply): Promise<LinkResult> {
  if (reply.status === 304 && link.sha256) return { status: link.copy ? 'unchanged' : 'ok' }
  if (reply.status !== 200) throw new BrokenLink(`The server answered with HTTP ${reply.status}.`)
  if (link.copy) return copy(fetcher, link, reply)
  await checked(reply, formatOf(link, reply)).next()
  return { status: 'ok' }
}

/** What is the link's fault. Anything else is ours, and is thrown. */
function failureOf(error: unknown): LinkResult {
  const { message } = error as Error
  if (error instanceof RefusedAddress || error instanceof ContentTooLarge) return { status: 'refused', message }
  if (error instanceof BrokenLink) return { status: 'broken', message }
  // Its message may name the addresses behind a host, and anyone can read a link's health.
  if (error instanceof RequestError && error.code !== 'ERR_ABORTED')
    return { status: 'broken', message: `The request failed: ${error.code}.` }
  throw error
}

/** Asks for a link, takes its file if that is wanted and has changed, and records its health. */
export async function refreshLink(fetcher: Fetcher, web: Web, link: Link): Promise<LinkResult> {
  let reply: Reply | undefined
  let result: LinkResult
  try {
    const url = URL.parse(link.url)
    if (!url) throw new BrokenLink('It is no URL.')
    reply = await web.get(url, {
      'if-none-match': link.etag ?? undefined,
      'if-modified-since': link.lastModified ?? undefined,
    })
    result = await take(fetcher, link, reply)
  } catch (error) {
    if (error instanceof RestingHost) return { status: 'skipped', message: error.message }
    result = failureOf(error)
  } finally {
    reply?.body.destroy()
  }
  const checkedAt = fetcher.now().toISOString()
  const hasFailed = result.status === 'broken' || result.status === 'refused'
  const health = JSON.stringify({
    status: hasFailed ? result.status : 'ok',
    httpStatus: reply?.status ?? null,
    message: hasFailed ? result.message : null,
    checkedAt,
    workedAt: hasFailed ? (JSON.parse(link.health ?? '{}').workedAt ?? null) : checkedAt,
  })
  await fetcher.db.updateTable('links').set({ health }).where('resourceId', '=', link.resourceId).execute()
  return result
}
