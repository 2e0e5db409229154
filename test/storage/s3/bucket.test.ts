import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeEach, expect, test } from 'vitest'
import { StoreUnavailable } from '../../../src/storage/faults.ts'
import { Bucket } from '../../../src/storage/shelves/bucket.ts'
import { regionOf } from '../../../src/storage/shelves/s3-client.ts'
import { fault, startMockS3, xml } from './mock.ts'

const s3 = await startMockS3()
const folder = await mkdtemp(join(tmpdir(), 'daicho-test-'))
const [small, large] = [join(folder, 'small'), join(folder, 'large')]
const LARGE_BYTES = 16 * 2 ** 20 + 5
await writeFile(small, 'abc')
await writeFile(large, Buffer.alloc(LARGE_BYTES))
const bucket = new Bucket(s3.settings)
beforeEach(s3.reset)
afterAll(() => rm(folder, { recursive: true }).then(s3.close))

const inTurn = (...replies) => {
  s3.answer = () => replies.shift()
}
const isCompletion = ({ method, query }) => method === 'POST' && query.uploadId

test('a listing follows continuation tokens, through an empty page', async () => {
  const page = (keys, token) =>
    xml(`<ListBucketResult><IsTruncated>${Boolean(token)}</IsTruncated>
      ${token ? `<NextContinuationToken>${token}</NextContinuationToken>` : ''}
      ${keys.map((key) => `<Contents><Key>${key}</Key></Contents>`).join('')}</ListBucketResult>`)
  inTurn(page(['a&amp;b'], '1+/='), page([], '2&#38;'), page(['c']))
  const keys = []
  for await (const some of bucket.list('files/')) keys.push(...some)
  expect(keys).toEqual(['a&b', 'c'])
  expect(s3.requests.map(({ query }) => query['continuation-token'])).toEqual([undefined, '1+/=', '2&'])
})

test("deleting a missing key succeeds on Google's 404, but not in a missing bucket", async () => {
  await bucket.delete('gone')
  inTurn(fault(404, 'NoSuchBucket'))
  await expect(bucket.delete('gone')).rejects.toThrow('NoSuchBucket')
})

test.each([
  [500, 'InternalError', 100],
  [400, 'RequestTimeout', 100],
  [409, 'OperationAborted', 100],
  [429, 'TooManyRequests', 1000],
  [503, 'SlowDown', 1000],
])('a write that gets %i %s is made again, after %i ms or more', async (status, code, pause) => {
  inTurn(fault(status, code))
  await bucket.put('a', small)
  expect(String(s3.objects.get('/open/site/a'))).toBe('abc')
  expect(s3.requests[1].time - s3.requests[0].time).toBeGreaterThanOrEqual(pause - 2)
})

test("a proxy's error page is an outage after three attempts, and a refusal is final at once", async () => {
  s3.answer = () => xml('<html><body>Bad gateway<hr></body>', 502)
  await expect(bucket.get('a')).rejects.toThrow(StoreUnavailable)
  s3.answer = () => fault(301, 'PermanentRedirect', { 'x-amz-bucket-region': 'ap-northeast-1' })
  await expect(bucket.get('a')).rejects.toThrow('As documented. The bucket is in ap-northeast-1.')
  expect(s3.requests).toHaveLength(4)
})

test('a web page that answers 200 to everything is not taken for a store', async () => {
  s3.answer = () => xml('<!doctype html><title>Sign in</title>')
  for (const call of [() => bucket.put('a', small), () => bucket.has('a'), () => bucket.list('').next()])
    await expect(call()).rejects.toThrow('does not answer as S3 does')
})

test('a write carries both of its hashes, and signs them with the session token', async () => {
  await new Bucket({ ...s3.settings, s3SessionToken: 'temporary' }).put('a', small)
  // The digests of "abc" in FIPS 180 and RFC 1321.
  expect(s3.requests[0].headers).toMatchObject({
    'x-amz-content-sha256': 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
    'content-md5': Buffer.from('900150983cd24fb0d6963f7d28e17f72', 'hex').toString('base64'),
    'x-amz-security-token': 'temporary',
    authorization: expect.stringContaining('content-md5;host;x-amz-content-sha256;x-amz-date;x-amz-security-token'),
  })
})

test("an endpoint that is the bucket's own address gets no bucket in its paths", async () => {
  const own = new Bucket({ ...s3.settings, s3EndpointIsBucket: true })
  await own.put('a', small)
  await own.list('').next()
  expect(s3.requests.map(({ path }) => path)).toEqual(['/site/a', '/'])
})

test.each([
  ['https://s3.ap-northeast-1.amazonaws.com', 'ap-northeast-1'],
  ['https://my-open-data-1.s3.dualstack.us-gov-west-1.amazonaws.com', 'us-gov-west-1'],
  ['https://s3-eu-west-1.amazonaws.com', 'eu-west-1'],
  ['https://bucket.vpce-1a2b.s3.eu-west-2.vpce.amazonaws.com', 'eu-west-2'],
  ['https://s3.amazonaws.com', 'us-east-1'],
  ['https://s3.internal', 'us-east-1'],
])('requests to %s are signed for %s', (endpoint, region) => {
  expect(regionOf(endpoint)).toBe(region)
})

test('an error inside the 200 that completes an upload is tried again', async () => {
  const errors = [xml(`  \n ${fault(200, 'InternalError').body}`)]
  s3.answer = (request) => (isCompletion(request) ? errors.shift() : undefined)
  await bucket.put('a', large)
  expect(s3.objects.get('/open/site/a').length).toBe(LARGE_BYTES)
  expect(s3.requests.at(-1).query).toEqual({ uploadId: 'a&b' })
})

test('an upload whose completion was done but not reported has succeeded, and one that is lost is aborted', async () => {
  s3.answer = (request, usual) => {
    if (!isCompletion(request)) return undefined
    return request.path === '/open/site/a' && !s3.objects.size ? usual() && xml('', 504) : fault(404, 'NoSuchUpload')
  }
  await bucket.put('a', large)
  await expect(bucket.put('b', large)).rejects.toThrow('NoSuchUpload')
  expect(s3.requests.filter(({ method }) => method === 'DELETE')).toMatchObject([{ path: '/open/site/b' }])
})
