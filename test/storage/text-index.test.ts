import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { TextIndex } from '../../src/storage/text-index.ts'
import { storedVector, VectorIndex } from '../../src/storage/vector-index.ts'
import { queryTerms, tokenize } from '../../src/text/tokens.ts'
import { testSite } from '../support/site.ts'

let t
beforeAll(async () => {
  t = await testSite()
})
afterAll(() => t.close())

const textOf = (maxLength) =>
  fc.string({ unit: fc.constantFrom(..."東京都区の12ab -_%@*'𠮷", 'town', 'towns'), minLength: 1, maxLength })

/** What a match means, with no index. */
const holds = (tokens, { phrases }) =>
  phrases.some(({ tokens: wanted, prefix }) => ` ${tokens} `.includes(` ${wanted.join(' ')}${prefix ? '' : ' '}`))

async function found(name, query) {
  const index = new TextIndex(t.site.db, name)
  const matches = t.site.db.selectFrom(index.matching(queryTerms(query)).as('hit')).select('id')
  const ordered = index.order('hit').reduce((select, key) => select.orderBy(key), matches)
  return (await ordered.execute()).map(({ id }) => id)
}

test.each(['registryText', 'catalogText'])(
  '%s gives exactly the entries that hold the words, in order',
  async (name) => {
    const entries = fc
      .sample(textOf(30), { seed: 1, numRuns: 300 })
      .map((text, place) => ({ id: place ** 3 + 100 + (place % 4) * 2 ** 40, tokens: tokenize(text).join(' ') }))
    await new TextIndex(t.site.db, name).add(entries)
    let matched = 0
    for (const query of fc.sample(textOf(4), { seed: 2, numRuns: 200 })) {
      const terms = queryTerms(query)
      if (terms.length === 0) continue
      const expected = entries.filter(({ tokens }) => terms.every((term) => holds(tokens, term))).map(({ id }) => id)
      expect(await found(name, query), query).toEqual(expected.sort((a, b) => a - b))
      matched += Math.sign(expected.length)
    }
    expect(matched).toBeGreaterThan(80)
  },
)

test('no entry is too long, too varied or too long-worded to be found', async () => {
  const word = 'x9'.repeat(3000)
  const texts = [
    `${'あいう'.repeat(10_000)}渋谷区役所`,
    `${Array.from({ length: 120_000 }, (_, number) => `n${number}`).join(' ')} 新宿御苑`,
    `${word} 区役 谷区 渋谷`,
  ]
  await new TextIndex(t.site.db, 'passageText').add(texts.map((text, id) => ({ id, tokens: tokenize(text).join(' ') })))
  const queries = ['渋谷区役', '新宿御苑', 'n119999', word, `${word}9`, '渋谷']
  expect(await Promise.all(queries.map((query) => found('passageText', query)))).toEqual([
    [0],
    [1],
    [1],
    [2],
    [],
    [0, 2],
  ])
})

test('the nearest vectors are cut by similarity and by datasets', async () => {
  const { db } = t.site
  await t.write({ 'a.txt': 'a', 'b.txt': 'b', 'c.txt': 'c', 'd.txt': 'd', 'e.txt': 'e' })
  expect((await t.import('')).map(({ dataset }) => dataset)).toEqual([...'abcde'])
  const vectors = { a: [3, 4], b: [1, 0], c: [-1, 0], d: [0, 0], e: [1, 0, 0] }
  const names = new Map()
  for (const { id, name } of await db.selectFrom('datasets').select(['id', 'name']).execute()) {
    names.set(id, name)
    const row = { ownerId: id, datasetId: id, model: 'm', basis: '', dimensions: vectors[name].length }
    await db
      .insertInto('vectors')
      .values({ ...row, vector: storedVector(db, Float32Array.from(vectors[name])) })
      .execute()
  }
  const index = new VectorIndex(db)
  const nearest = async (datasets) =>
    (
      await index.nearest(db.selectFrom('vectors').select(['datasetId', 'resourceId']), Float32Array.of(2, 0), {
        floor: 0.5,
        datasets,
      })
    ).map(({ datasetId, similarity }) => `${names.get(datasetId)} ${similarity.toFixed(3)}`)
  expect([await nearest(5), await nearest(1)]).toEqual([['b 1.000', 'a 0.600'], ['b 1.000']])
  await index.close()
})

test("a NUL in a file's text does not keep it from being stored", async () => {
  const stored = await t.site.db
    .insertInto('importedFolders')
    .values({ path: 'a\0b', private: 0 })
    .returning('path')
    .execute()
  expect(stored[0].path).toMatch(/^a.b$/)
})
