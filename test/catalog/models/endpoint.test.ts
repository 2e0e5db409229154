import { afterAll, beforeEach, expect, test } from 'vitest'
import { createEmbedder } from '../../../src/app/embedder.ts'
import { ModelEndpoint } from '../../../src/app/model-endpoint.ts'
import { modelSettings } from '../../../src/app/model-settings.ts'
import { completion, failure, startProvider, vectorOf } from './provider.ts'

const provider = await startProvider()
const { signal } = new AbortController()
let endpoint
beforeEach(() => {
  provider.requests.length = 0
  provider.answer = () => undefined
  endpoint = new ModelEndpoint(provider.url, 'small', 'key')
})
afterAll(provider.close)

function chatWith(reply) {
  provider.answer = () => reply
  return endpoint.chat('Describe it.', 'Ferries.', signal)
}
const refusal = (message) => ({ status: 400, error: { message } })

test.each([
  ['another name for a natural end', completion('Ferries.', 'eos')],
  ['thoughts in tags', completion('<think>Hm.</think>\nFerries.')],
  [
    'a list of parts',
    completion([
      { type: 'thinking', thinking: [{ type: 'text', text: 'Hm.' }] },
      { type: 'text', text: 'Ferries.' },
    ]),
  ],
])('a reply with %s gives the answer alone', async (_, reply) => {
  expect(await chatWith(reply)).toBe('Ferries.')
})

test.each([
  ['the context ran out', completion('It lists', 'model_length')],
  ['the thoughts never end', completion('<think>Hm, so')],
  ['the model refuses', { choices: [{ finish_reason: 'stop', message: { content: null, refusal: 'No.' } }] }],
  ['a filter leaves no message', { choices: [{ finish_reason: 'content_filter' }] }],
])('there is no answer when %s', async (_, reply) => {
  expect(await chatWith(reply)).toBeNull()
})

test.each(['error', 'abort', 'insufficient_system_resource'])(
  'an answer that ends with %s is a failure to try again',
  async (reason) => {
    await expect(chatWith(completion('It lists', reason))).rejects.toMatchObject({
      name: 'ModelError',
      status: undefined,
    })
  },
)

test('an error inside a 200 has its own status and message', async () => {
  await expect(chatWith({ error: { code: 400, message: 'Too long.' } })).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining('Too long.'),
  })
})

test('a redirect is not followed, so the key and the text go nowhere else', async () => {
  await expect(chatWith(failure(307, { Location: '/elsewhere' }))).rejects.toMatchObject({ status: 307 })
  expect(provider.requests).toHaveLength(1)
})

test('a model that takes no system message is sent one message, from then on', async () => {
  provider.answer = ({ messages }) => (messages.length > 1 ? refusal('System role not supported') : undefined)
  for (let count = 0; count < 2; count++) await endpoint.chat('Describe it.', 'Ferries.', signal)
  expect(provider.requests.map(({ messages }) => messages.length)).toEqual([2, 1, 1])
  expect(provider.requests[2].text).toBe('Describe it.\n\nFerries.')
})

test('a server that refuses encoding_format is sent none, from then on', async () => {
  provider.answer = (request) => request.encoding_format && refusal("'float' is not valid for encoding_format")
  for (let count = 0; count < 2; count++)
    expect(await endpoint.embed(['ferry'], signal)).toEqual([Float32Array.from(vectorOf('ferry'))])
  expect(provider.requests.map((request) => request.encoding_format)).toEqual(['float', undefined, undefined])
})

test('vectors of unequal lengths are refused', async () => {
  provider.answer = () => ({ data: [{ embedding: [1, 0] }, { index: 1, embedding: [1] }] })
  await expect(endpoint.embed(['a', 'b'], signal)).rejects.toThrow('did not give a vector for each')
})

test('half of a character is left out, and whole ones stay', async () => {
  await endpoint.embed(['𠮷野𠮷'.slice(0, 4)], signal)
  expect(provider.requests[0].input).toEqual(['𠮷野'])
})

test.each([{ 'Retry-After': '60' }, { 'Retry-After-Ms': '60000' }])(
  'searches leave the model alone for as long as %j asks',
  async (headers) => {
    let time = 0
    const embedder = createEmbedder(endpoint, modelSettings.parse({ embeddingSeconds: 20 }), () => new Date(time))
    provider.answer = () => failure(429, headers)
    const counts = []
    for (time of [0, 59_000, 61_000]) {
      await expect(embedder.embedQuery('ferry')).rejects.toThrow()
      counts.push(provider.requests.length)
    }
    expect(counts).toEqual([1, 1, 2])
  },
)
