import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import type { Exchange } from '../../http/env.ts'

/** It runs on the thread pool. */
export const compress = promisify(gzip)

/** Whether the caller takes gzip. The reply is marked as depending on that. */
export function takesGzip(c: Exchange): boolean {
  c.header('Vary', 'Accept-Encoding', { append: true })
  return /\bgzip\b(?!; *q=0(\.0*)? *(,|$))/.test(c.req.header('Accept-Encoding') ?? '')
}
