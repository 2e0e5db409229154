import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect } from 'vitest'
import { modelSettings } from '../../../src/app/model-settings.ts'
import { openModels, startModelWork } from '../../../src/app/models.ts'
import { createLogger } from '../../../src/http/logging.ts'

/** Each is one dimension of the made-up model's vectors. */
const TOPICS = [/puppy|kennel/, /ferry|harbour/, /tariff|levy/]

export function vectorOf(text, padding = 0) {
  const topics = TOPICS.map((topic) => (topic.test(text) ? 1 : 0))
  const other = text.length % 2
  return [...topics, ...(topics.includes(1) ? [0, 0] : [other, 1 - other]), ...Array(padding).fill(0)]
}

export const embeddings = ({ input }, padding = 0) => ({
  // In reverse, since only `index` says which text a vector is for.
  data: input.map((text, index) => ({ object: 'embedding', index, embedding: vectorOf(text, padding) })).reverse(),
})

export const completion = (content, finish_reason = 'stop') => ({
  choices: [{ index: 0, finish_reason, message: { role: 'assistant', content } }],
})

export const failure = (status, headers = {}) => ({ status, headers, error: { message: `Failed with ${status}.` } })

/** A server on loopback that speaks OpenAI's API. `answer` may give another reply than the usual one. */
export async function startProvider() {
  const provider = { requests: [], answer: (_request) => undefined }
  const server = createServer(async (incoming, response) => {
    const request = { path: incoming.url, headers: incoming.headers, time: Date.now(), ...(await json(incoming)) }
    request.text = (request.input ?? request.messages.map(({ content }) => content)).join('\n')
    provider.requests.push(request)
    const usual = () => (request.input ? embeddings(request) : completion('It concerns quillwort.'))
    const { status = 200, headers = {}, ...body } = (await provider.answer(request)) ?? usual()
    response.writeHead(status, { 'Content-Type': 'application/json', ...headers }).end(JSON.stringify(body))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(provider, {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    sent: () => provider.requests.map(({ text }) => text).join('\n'),
    close() {
      server.close()
      server.closeAllConnections()
    },
  })
}

/** Gives a test site other models, as a restart with these settings would. */
export async function useModels(t, settings) {
  await t.site.models.close()
  Object.assign(t.site.models, openModels(t.site, modelSettings.parse(settings)))
}

/** Runs the background work until `check` passes. */
export async function workUntil(t, check) {
  const log = createLogger('warn', { write: (line) => t.logged.push(JSON.parse(line)) })
  const stop = startModelWork(t.site, log, 5)
  try {
    await expect.poll(check, { timeout: 20_000, interval: 20 }).toBeTruthy()
  } finally {
    await stop()
  }
}

export const rowsOf = (t, table) => t.site.db.selectFrom(table).selectAll().execute()
