import contentDisposition from 'content-disposition'
import mime from 'mime'
import type { Operation } from '../../context/context.ts'
import { findVersion } from './find-version.ts'

export const downloadResource: Operation<'downloadResource'> = async (input, context) => {
  const { summary, sha256 } = await findVersion(context, input)
  return {
    body: await context.blobs.read('files', sha256),
    headers: {
      'Content-Type': mime.getType(summary.format) ?? 'application/octet-stream',
      // An attachment, so that a publisher's HTML or SVG never runs as the site.
      'Content-Disposition': contentDisposition(summary.path),
      'Content-Length': String(summary.size),
      ETag: `"${sha256}"`,
    },
  }
}
