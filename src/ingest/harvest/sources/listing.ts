import type { Dialect } from '../../../storage/schema/harvest.ts'
import { isFields, textOf } from '../values.ts'

/** A document is parsed whole, and Node's longest string is not much more than this. */
const MOST_MEGABYTES = 400

export interface Listing {
  dialect: Dialect
  records: unknown[]
  /** How many datasets the whole catalog has. A lone record does not say. */
  total?: number
}

export function refuseLarge(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new Error(`It is over ${MOST_MEGABYTES} MB. Split it into several files.`)
}

/** JSON that programs exchange is UTF-8. */
export const decode = (bytes: Uint8Array): string => new TextDecoder('utf-8', { fatal: true }).decode(bytes)

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Error(`It is not JSON: ${(error as Error).message}`)
  }
}

/** What is in CKAN's envelope, which tells of failure whatever the HTTP status. */
export function resultOf(reply: unknown): unknown {
  if (!isFields(reply) || !('success' in reply || 'result' in reply)) return reply
  if (reply.success !== false) return reply.result
  const error = isFields(reply.error) ? textOf(reply.error.message) || JSON.stringify(reply.error) : textOf(reply.error)
  throw new Error(`CKAN answered with an error: ${error.slice(0, 200)}`)
}

const dialectOf = (record: unknown): Dialect =>
  isFields(record) && 'identifier' in record && !('resources' in record || 'id' in record) ? 'dcat' : 'ckan'

/** Reads a reply of `package_search` or `package_show`, a `data.json`, or a bare record or list of either kind. */
export function listingOf(document: unknown): Listing {
  const body = resultOf(document)
  if (Array.isArray(body)) return { dialect: dialectOf(body[0]), records: body, total: body.length }
  if (isFields(body)) {
    const { dataset, results, count } = body
    if (Array.isArray(dataset)) return { dialect: 'dcat', records: dataset, total: dataset.length }
    if (Array.isArray(results)) return { dialect: 'ckan', records: results, total: Number(count) || undefined }
    if ((body.id && (body.name || body.title)) || (body.name && body.resources) || body.identifier)
      return { dialect: dialectOf(body), records: [body] }
  }
  throw new Error('It is no reply of package_search or package_show, and no DCAT data.json.')
}
