import { afterAll, describe, expect, test } from 'vitest'
import { connectMcp } from '../../support/mcp.ts'
import { testSite } from '../../support/site.ts'
import { pageOf, pdfOf, publish, textOf, times, workbookOf } from './files.ts'

const t = await testSite()
afterAll(t.close)
const client = t.client()
const mcp = await connectMcp(t.app)

const FILLER = 'この節に特に記すことはない。'.repeat(70)
const ids = {
  ...(await publish(
    t,
    {
      'plan.pdf': pdfOf(
        [
          '表紙',
          '前置き\n避難所の話',
          '地域の避\n難所には毛布を備える\n避難所は令和 7 年に増やす',
          '避難所の一覧',
          '終わり',
        ].map(pageOf),
        [['備え', 3]],
      ),
    },
    { changes: { organization: 'city', tags: ['防災'] } },
  )),
  ...(await publish(t, {
    'guide.md': `# 序\n\n${FILLER}\n\n# 給水\n\n${FILLER}給水車は公園に来る。${FILLER}\n\n# Shelters\n\nVolunteers are running the shelters.\n`,
    'book.xlsx': workbookOf({
      備蓄: [['品目', '場所'], ...times(600, (row) => [row === 500 ? '乾パン' : `品${row}`, '倉庫'])],
    }),
    'list.csv': '名称,備考\n避難所,テント\n',
    'long.md': times(
      4000,
      (number) => `# 第${number}節\n\n${number === 3990 ? '東棟と西棟' : number % 2 ? '東棟' : '西棟'}\n`,
    ).join(''),
  })),
  ...(await publish(
    t,
    Object.fromEntries(
      times(60, (number) => [
        `minutes-${number}.md`,
        `# 議題\n\n予算${number === 47 ? 'と橋梁' : ''}\n\n# 報告${number}\n\n橋梁\n`,
      ]),
    ),
  )),
}
const search = (q, input = {}) => client.searchPassages({ q, ...input })
const places = async (...args) =>
  (await search(...args)).items.map(({ source, position }) => `${source.resourceName} ${position}`)

test('a passage has its source at its page, its place, its words and its text', async () => {
  const { items, more, partial } = await search('避難所 毛布', { k: 1 })
  expect([more, partial]).toEqual([true, false])
  expect(items).toMatchObject([{ position: 3, headings: ['備え'], matched: ['避難所', '毛布'], truncated: false }])
  expect(items[0].source.fileUrl).toMatch(/download\?version=1#page=3$/)
  expect(await textOf(mcp, 'search_passages', { q: '避難所 毛布', k: 1 })).toMatch(
    /Resource: plan.pdf.*#page=3\n.*Where: page 3 · 備え\nMatched: 避難所, 毛布\n.*地域の避\n難所.*\n\nMore passages matched[^\n]*$/s,
  )
})

test.each(['地域の避難所', '令和７年', '毛'])('%s is found across the breaks and spaces of the layout', async (q) => {
  expect(await places(q)).toEqual(['plan.pdf 3'])
  expect((await client.searchDatasets({ q })).items).toMatchObject([
    { matchedFiles: [{ name: 'plan.pdf', matchedIn: ['contents'] }], lacks: [] },
  ])
})

test('English words are found in any form', async () => {
  expect((await search('volunteer runs')).items).toMatchObject([
    { headings: ['Shelters'], matched: ['volunteer', 'runs'] },
  ])
})

test('a synonym matches too, after the word itself, unless the search is by words alone', async () => {
  const matched = async (input) => (await search('避難所', input)).items.map((item) => item.matched.join())
  expect(await matched()).toEqual(['避難所', '避難所', 'shelter'])
  expect(await matched({ semantic: false })).toEqual(['避難所', '避難所'])
})

test('two passages of a file are the default, and the reply says when there are no more', async () => {
  expect(await search('避難所', { semantic: false })).toMatchObject({ items: { length: 2 }, more: true })
  expect(await search('避難所', { per_resource: 3, semantic: false })).toMatchObject({
    items: { length: 3 },
    more: false,
  })
})

test('five passages are the default, and twenty the most', async () => {
  expect(await places('橋梁')).toHaveLength(5)
  expect(new Set(await places('橋梁', { k: 20, per_resource: 1 })).size).toBe(20)
  await expect(search('橋梁', { k: 21 })).rejects.toMatchObject({ status: 400 })
})

test.each([10, 150, 400])('%i characters in all are kept to, around the match', async (max_chars) => {
  const { items } = await search('給水車', { max_chars, semantic: false })
  expect(items).toMatchObject([{ text: expect.stringContaining('給水車'), truncated: true }])
  const all = (await search('特に', { max_chars, per_resource: 5 })).items.map(({ text }) => text).join('')
  expect(all.length).toBeLessThanOrEqual(max_chars)
  expect(all.length).toBeGreaterThan(max_chars * 0.9)
})

test('where no dataset holds every word, the reply says so first', async () => {
  expect(await search('毛布 潜水艦')).toMatchObject({ partial: true, items: [{ position: 3, matched: ['毛布'] }] })
  expect(await textOf(mcp, 'search_passages', { q: '毛布 潜水艦' })).toMatch(/^No dataset holds every word/)
})

test('tables are not searched, and one that holds every word does not hide the documents', async () => {
  expect(await search('テント')).toMatchObject({ items: [], more: false })
  expect(await search('毛布 テント')).toMatchObject({ partial: true, items: [{ position: 3 }] })
})

test.each([
  [{ organization: 'city' }, 1],
  [{ organization: 'bureau' }, 0],
  [{ tags: ['防災'] }, 1],
  [{ tags: ['防災', '福祉'] }, 0],
])('the filter %j leaves %i', async (filter, count) => {
  expect(await places('毛布', filter)).toHaveLength(count)
})

test.each(['"', '* OR (', '%', ' '])('the query %j finds nothing, and is no fault', async (q) => {
  expect(await places(q)).toEqual([])
})

test('words that meet in one passage are found among many files that hold both', async () => {
  expect((await places('予算 橋梁'))[0]).toBe('minutes-47.md null')
})

test('and at the end of a long file that is full of each', async () => {
  expect((await search('東棟 西棟')).items[0].headings).toEqual(['第3990節'])
})

test('a cursor reads from the page or, where there is none, from the passage', async () => {
  const readOn = async (q) => {
    const [{ source, cursor, rows }] = (await search(q)).items
    return { rows, ...(await client.getDocumentSection({ id: source.resourceId, cursor })) }
  }
  expect((await readOn('毛布')).blocks.map(({ position }) => position)).toEqual([3, 4, 5])
  expect((await readOn('volunteers')).blocks).toMatchObject([{ headings: ['Shelters'] }])
  const { rows, blocks } = await readOn('乾パン')
  expect([rows.from <= 501 && rows.to >= 501, blocks[0].rows]).toEqual([true, rows])
})

test('private documents change nothing for others, however many hold the words', async () => {
  const everything = () => Promise.all(['避難所 毛布', '予算 橋梁', '避難所 一覧 話'].map((q) => search(q)))
  const before = await everything()
  const secrets = times(30, (number) => [
    `secret-${number}.md`,
    `# ${number}\n\n避難所の毛布の予算と橋梁の一覧\n`.repeat(20),
  ])
  await publish(t, Object.fromEntries(secrets), { changes: { private: true } })
  expect(await everything()).toEqual(before)
  const insider = t.client(await t.token({ user: 'root', sysadmin: true }))
  expect((await insider.searchPassages({ q: '毛布 予算' })).items[0].source.resourceName).toMatch(/^secret/)
})

describe('search and fetch', () => {
  const call = async (name, args) => JSON.parse(await textOf(mcp, name, args))
  const titled = async (query, title) =>
    (await call('search', { query })).results.find((each) => each.title.startsWith(title))

  test('a passage is cited at its page, and a short document is fetched whole', async () => {
    const { id, title, url } = await titled('毛布', 'plan.pdf')
    expect([title, url]).toEqual(['plan.pdf · page 3 · 備え', expect.stringMatching(/#page=3$/)])
    expect(await call('fetch', { id })).toMatchObject({
      id,
      url,
      title: 'plan.pdf',
      text: expect.stringMatching(/^--- page 1\n表紙.*終わり$/s),
    })
  })

  test('a long document is fetched from the passage, and says how to go on', async () => {
    const first = await call('fetch', { id: (await titled('第100節', 'long.md')).id })
    expect(first.text).toMatch(/^--- 第100節\n/)
    const last = Number([...first.text.matchAll(/^--- 第(\d+)節/gm)].at(-1)[1])
    expect((await call('fetch', { id: first.metadata.next })).text).toMatch(new RegExp(`^--- 第${last + 1}節\n`))
  })

  test('a table gives its rows, and a dataset its files', async () => {
    const [dataset, table] = (await call('search', { query: 'テント' })).results
    expect((await call('fetch', { id: table.id })).text).toBe('All 1 rows:\n["名称","備考"]\n["避難所","テント"]')
    expect((await call('fetch', { id: dataset.id })).text).toContain(`list.csv (CSV, id: ${ids['list.csv']})`)
  })

  test.each(['nothing', 'dataset:', 'dataset:nothing', ':'])('the ID %j is not found', async (id) => {
    expect(await textOf(mcp, 'fetch', { id })).toMatch(/^not_found/)
  })
})

test('one file can be searched alone, with no limit on its share', async () => {
  const { items } = await client.searchPassages({ q: '避難所の毛布', resource: ids['plan.pdf'] })
  expect([items[0].position, items.map(({ position }) => position).sort()]).toEqual([3, [2, 3, 4]])
  expect((await client.searchPassages({ q: '給水車', resource: ids['plan.pdf'] })).items).toEqual([])
})
