import { expect } from 'vitest'

/** A CSV whose every row has a word of its own: `${mark}0`, `${mark}1` and so on. */
export const tableOf = (mark, rows) =>
  `id,word,amount\n${Array.from({ length: rows }, (_, row) => `${row},${mark}${row},${(row * 7919) % 100_003}\n`).join('')}`

/** Plain HTTP calls to a running server, with a token. */
export function publisher(url, token) {
  const request = (path, { headers, ...init } = {}) =>
    fetch(url + path, { ...init, headers: { Authorization: `Bearer ${token}`, ...headers } })
  async function get(path) {
    const reply = await request(path)
    const body = await reply.json()
    expect(reply.status, `${path}: ${body.detail}`).toBe(200)
    return body
  }
  return {
    token,
    request,
    get,
    upload: (resourceId, body) =>
      request(`/api/v1/resources/${resourceId}/file`, {
        method: 'PUT',
        body,
        headers: { 'Content-Type': 'application/octet-stream' },
      }),
    /** The job, once it has ended. */
    async finished(id) {
      for (;;) {
        const job = await get(`/api/v1/jobs/${id}?wait=10`)
        if (!['queued', 'running'].includes(job.status)) return job
      }
    },
    async rowCount(resourceId) {
      const reply = await request(`/api/v1/resources/${resourceId}/query`, {
        method: 'POST',
        body: JSON.stringify({ sql: 'select count(*) from data' }),
        headers: { 'Content-Type': 'application/json' },
      })
      const { rows, detail } = await reply.json()
      return rows ? Number(rows[0][0]) : detail
    },
  }
}
