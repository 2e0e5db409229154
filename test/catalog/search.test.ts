import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { connectMcp } from '../support/mcp.ts'
import { testSite } from '../support/site.ts'

const t = await testSite()
afterAll(t.close)

const PLACES = [
  '東京都千代田区丸の内１丁目',
  '三番町６番２５',
  'ｶｽﾐｶﾞｾｷﾋﾞﾙ',
  '大手前２－１５ＡＥＤ室',
  '𠮷野町（仮称）',
  '서울특별시',
]
const filler = Array.from({ length: 30_000 }, (_, index) => `row${index},${index}`)
await t.write({
  'r/places.csv': `place,n\n${[...filler, ...PLACES.map((place) => `${place},1`)].join('\n')}\n`,
  'r/libraries/opening hours.csv': 'branch,n\nCafé Riverside,1\n',
  'r/libraries/2024/loans.csv': 'kind,n\nborrowed books,1\n',
  'r/stories.csv': 'topic,n\na library,1\nriverside walks,2\n',
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((month) => [`r/monthly/report ${month}.bin`, String(month)])),
})
await t.import('r')
await t.import('r/libraries', {
  changes: {
    organization: '図書館課',
    tags: ['Ｃulture', 'books'],
    groups: ['Learning'],
    description: 'あ'.repeat(300),
  },
})

const search = (q, more = {}) => t.client().searchDatasets({ q, semantic: false, ...more })
const names = async (q, more = {}) => (await search(q, more)).items.map(({ name }) => name)

test('any substring of Japanese text is found, in either width, however late in the table', async () => {
  const substrings = fc
    .tuple(fc.constantFrom(...PLACES), fc.nat(), fc.integer({ min: 1, max: 8 }))
    .map(([place, start, length]) => {
      const characters = [...place.normalize('NFKC')]
      return characters
        .slice(start % characters.length)
        .slice(0, length)
        .join('')
    })
    .filter((part) => /[^\p{ASCII}]/u.test(part))
  await fc.assert(
    fc.asyncProperty(substrings, async (q) => {
      expect(await search(q)).toMatchObject({ partial: false, items: [{ name: 'places' }] })
    }),
    { seed: 1, numRuns: 150 },
  )
})

test.each(['ｶｽﾐｶﾞｾｷ', 'カスミガセキ', 'aed', '２５', 'ROW29999', '東京都の千代田区'])(
  '%s finds the table that holds it',
  async (q) => {
    expect(await names(q)).toEqual(['places'])
  },
)

test.each(['京都府', '丁目三番', 'row30000', '"', '* OR NEAR(', '%'])('%s finds nothing', async (q) => {
  expect(await search(q)).toMatchObject({ items: [], total: 0 })
})

test('English is stemmed, accents are ignored, and a title counts for more than a cell', async () => {
  expect([await names('borrowing'), await names('cafe'), await names('the library')]).toEqual([
    ['libraries'],
    ['libraries'],
    ['libraries', 'stories'],
  ])
})

test("a dataset's words may be in different files, and each file says on what account it matched", async () => {
  const { items } = await search('hours borrowed')
  expect(items).toMatchObject([{ name: 'libraries', description: 'あ'.repeat(200), formats: ['CSV'], lacks: [] }])
  expect(items[0].matchedFiles).toMatchObject([
    { name: 'opening hours.csv', matchedIn: ['name'] },
    { name: 'loans.csv', matchedIn: ['contents'] },
  ])
})

test('five matched files are named and the rest counted', async () => {
  const [{ matchedFiles, moreMatchedFiles }] = (await search('report')).items
  expect([matchedFiles.length, moreMatchedFiles]).toEqual([5, 2])
})

test('where no dataset holds every word, those that hold fewer say what they lack', async () => {
  const mcp = await connectMcp(t.app)
  const { structuredContent, content } = await mcp.callTool({
    name: 'search_datasets',
    arguments: { q: 'riverside walk Zeppelin' },
  })
  expect(structuredContent.items).toMatchObject([
    { name: 'stories', lacks: ['Zeppelin'] },
    { name: 'libraries', lacks: ['walk', 'Zeppelin'] },
  ])
  expect(content[0].text).toMatch(
    /^No dataset holds every word.*Lacks: Zeppelin\n.*Matched files:\n.*stories\.csv.*in its contents/s,
  )
})

test.each([{ organization: '図書館課' }, { tags: ['culture', 'BOOKS'] }, { group: 'learning' }])(
  '%j filters, with and without words',
  async (filter) => {
    expect([await names('riverside', filter), await names('', filter)]).toEqual([['libraries'], ['libraries']])
  },
)

test('lists match a part of a name as plain text, and count past their page', async () => {
  const client = t.client()
  expect((await client.listOrganizations({ q: '書館' })).items).toMatchObject([{ title: '図書館課', datasetCount: 1 }])
  expect([
    (await client.listTags({ q: '%' })).total,
    (await client.listTags({ limit: 1 })).total,
    (await client.listTags({ offset: 9 })).total,
  ]).toEqual([0, 2, 2])
})

test("get_dataset's text heads each section and indents what is under it", async () => {
  const { content } = await (await connectMcp(t.app)).callTool({
    name: 'get_dataset',
    arguments: { nameOrId: 'libraries' },
  })
  expect(content[0].text).toMatch(/\n- opening hours\.csv .*\n\[2024\]\n {2}- loans\.csv /)
})

test('text that a new version dropped is no longer found', async () => {
  await t.write({ 'changing.csv': 'word,n\nbeforehand,1\n' })
  await t.import('changing.csv')
  await t.write({ 'changing.csv': 'word,n\nafterwards,1\n' })
  await t.import('changing.csv')
  expect([await names('beforehand'), await names('afterwards')]).toEqual([[], ['changing']])
})

test('facets count every page of the results, and each of their values filters to that many', async () => {
  const { facets, total } = await search('riverside', { facets: true, limit: 1 })
  expect([total, facets.format, facets.tag.map(({ name }) => name)]).toEqual([
    2,
    [{ name: 'CSV', title: 'CSV', count: 2 }],
    ['books', 'Ｃulture'],
  ])
  for (const q of ['riverside', '']) {
    for (const [facet, values] of Object.entries((await search(q, { facets: true })).facets)) {
      for (const { name, count } of values) {
        expect((await search(q, facet === 'tag' ? { tags: [name] } : { [facet]: name })).total).toBe(count)
      }
    }
  }
  expect([await names('', { format: 'bin' }), await names('', { license: 'none' })]).toEqual([['monthly'], []])
})

test('results are sorted as asked, across pages', async () => {
  expect([
    await names('riverside walks zeppelin'),
    await names('riverside walks zeppelin', { sort: 'name' }),
    await names('riverside walks zeppelin', { sort: 'title', offset: 1 }),
    await names('', { sort: 'name', offset: 2, limit: 2 }),
  ]).toEqual([['stories', 'libraries'], ['libraries', 'stories'], ['stories'], ['monthly', 'places']])
})
