import { hash } from 'node:crypto'
import { z } from 'zod'
import { BadRequest } from '../../../generated/problems.ts'
import type { StoredDocument } from './stored-passages.ts'

type Extracted = Pick<StoredDocument, 'readingId'>

const number = z.int().min(1).max(1e9).optional()
const contents = z.strictObject({
  /** Only where the caller asked for one. Other cursors are about the current file, and end with it. */
  version: number,
  from: number,
  to: number,
  heading: z.string().max(2000).optional(),
  offset: z
    .int()
    .min(0)
    .max(2 ** 27)
    .optional(),
  reading: z.string(),
})

export type Cursor = z.infer<typeof contents>
export type Bookmark = Omit<Cursor, 'reading'>

// A cursor grants nothing, so this need only catch one that was miscopied or is for another file.
const checksum = (resourceId: string, body: string): string =>
  hash('sha256', `${resourceId.toLowerCase()} ${body}`).slice(0, 8)

const readingOf = ({ readingId }: Extracted): string => readingId.slice(0, 10)

export function writeCursor(resourceId: string, document: Extracted, bookmark: Bookmark): string {
  const cursor: Cursor = { ...bookmark, reading: readingOf(document) }
  const body = Buffer.from(JSON.stringify(cursor)).toString('base64url')
  return body + checksum(resourceId, body)
}

export function readCursor(resourceId: string, text: string): Cursor {
  const [body, sum] = [text.slice(0, -8), text.slice(-8)]
  try {
    if (sum !== checksum(resourceId, body)) throw new Error('The checksum differs.')
    return contents.parse(JSON.parse(Buffer.from(body, 'base64url').toString()))
  } catch {
    throw new BadRequest('cursor is not one that this document gave. Copy it exactly, or start again without it.')
  }
}

export function checkCursor(cursor: Cursor, document: Extracted): void {
  if (cursor.reading === readingOf(document)) return
  throw new BadRequest('The document was extracted again, so this cursor has ended. Start again without it.')
}
