import { hash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'

export const xml = (body, status = 200, headers = {}) => ({ status, headers, body })
export const fault = (status, code, headers = {}) =>
  xml(`<?xml version="1.0"?>\n<Error><Code>${code}</Code><Message>As documented.</Message></Error>`, status, headers)

/** A bucket on loopback that keeps objects by path. `answer` may give another reply, or hold the usual one back. */
export async function startMockS3() {
  const s3 = { requests: [], objects: new Map(), answer: (_request) => undefined }
  const parts = []

  function usual({ method, path, query, body }) {
    const stored = xml('', 200, { ETag: `"${hash('md5', body)}"` })
    if (method === 'GET' && query['list-type']) return xml('<ListBucketResult></ListBucketResult>')
    if ('uploads' in query)
      return xml('<InitiateMultipartUploadResult><UploadId>a&amp;b</UploadId></InitiateMultipartUploadResult>')
    if (query.partNumber) parts[query.partNumber - 1] = body
    else if (method === 'PUT') s3.objects.set(path, body)
    else if (method === 'POST') {
      s3.objects.set(path, Buffer.concat(parts.splice(0)))
      return xml('<CompleteMultipartUploadResult></CompleteMultipartUploadResult>')
    } else if (!s3.objects.has(path)) return fault(404, 'NoSuchKey')
    else if (method === 'DELETE') s3.objects.delete(path)
    else return { ...stored, body: s3.objects.get(path) }
    return stored
  }

  const server = createServer(async (incoming, response) => {
    const { pathname: path, searchParams } = new URL(incoming.url, 'http://localhost')
    const { method, headers } = incoming
    const query = Object.fromEntries(searchParams)
    const request = { method, path, query, headers, time: Date.now(), body: await buffer(incoming) }
    s3.requests.push(request)
    const reply = (await s3.answer(request, () => usual(request))) ?? usual(request)
    response.writeHead(reply.status, reply.headers).end(reply.body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const s3Endpoint = `http://127.0.0.1:${server.address().port}`
  return Object.assign(s3, {
    settings: { storage: 's3://open/site', s3Endpoint, s3AccessKey: 'key', s3SecretKey: 'secret' },
    reset() {
      Object.assign(s3, { requests: [], objects: new Map(), answer: () => undefined })
    },
    close: () => server.close().closeAllConnections(),
  })
}
