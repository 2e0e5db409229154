import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { at, box, building, openRegistry, point, registryOf, town, venue } from './made-up.ts'

const SAPPORO = { municipalityCode: '01101' }
const LIBRARY = {
  name: '青葉図書館',
  address: '千代田区丸の内一丁目2番1号',
  type: 'culture',
  yearBuilt: 1980,
  heightM: 20,
  owner: '千代田区',
}
const TOWER = { name: 'Wakaba Tower', address: '丸の内1-2-10', type: 'office', yearBuilt: 1981, heightM: 120.5 }

let registry
beforeAll(async () => {
  registry = await openRegistry()
  await registry.load({
    towns: [1, 2].map((n) =>
      town(`丸の内${'一二'[n - 1]}丁目`, point(n * 500 - 500, 0), { romaji: `Marunouchi ${n}` }),
    ),
    plateau: Array.from({ length: 130 }, (_, n) =>
      building(`p${n}`, box(400 + (n % 10) * 20, Math.floor(n / 10) * 20), { name: `第${n}中央ビル` }),
    ),
    register: [
      building('library', box(0, 0), LIBRARY, { names: { kana: 'あおばとしょかん' } }),
      building('tower', box(30, 0), TOWER),
      building('namesake', box(2400, 0), { name: '中央ビル' }),
      building('gym', undefined, { name: '北の体育館', address: '北1条西2丁目', owner: '札幌市' }, SAPPORO),
    ],
    osm: [venue('cafe', point(35, 5), { name: '喫茶白樺' })],
  })
})
afterAll(() => registry.close())

const names = async (query) => (await registry.search(query)).items.map(({ name }) => name)

describe('q', () => {
  test.each([
    '青葉図書館',
    '図書',
    '葉',
    'アオバ',
    'ｱｵﾊﾞﾄｼｮｶﾝ',
    'としょかん',
    'aobatoshokan',
    'Aoba',
    '丸の内 図書館',
    'marunouchi 図書館',
    'Tōkyō 青葉',
    'まるのうち 青葉',
  ])('finds a building by %s', async (q) => expect(await names({ q })).toEqual([LIBRARY.name]))

  test.each(['丸の内1-2-1', '東京都千代田区丸ノ内１丁目２−１', '丸の内一丁目2番1号', '千代田区 丸の内1-2-1'])(
    'reads %s as one address, and not as 1-2-10',
    async (q) => {
      expect(await names({ q })).toEqual([LIBRARY.name])
    },
  )

  test('finds a building by a venue in it, and names the venue', async () => {
    expect((await registry.search({ q: '白樺' })).items).toMatchObject([{ name: TOWER.name, venues: ['喫茶白樺'] }])
  })

  test('ranks by a name in any language, finds a shelter as one, and takes no stem for the start of a word', async () => {
    const other = await registryOf({
      osm: [
        building('a', box(0, 0), { name: '交番' }, { names: { others: ['Police Station'] } }),
        building('b', box(50, 0), { name: '駅舎' }, { names: { others: ['Tokyo Station Hall'] } }),
        building('c', box(100, 0), { name: 'ひかりプラザ' }),
        venue('s', point(105, 5), { name: '青葉小学校' }, { venue: { kind: 'shelter' } }),
      ],
    })
    const found = async (q) => (await other.search({ q })).items.map(({ name }) => name)
    expect(await found('tokyo station')).toEqual(['駅舎', '交番'])
    expect([await found('避難所'), await found('shelters')]).toEqual([['ひかりプラザ'], ['ひかりプラザ']])
    expect([await found('hikari'), await found('ヒカリエ')]).toEqual([['ひかりプラザ'], []])
  })

  test('takes an ID in any case, and applies the filters to it', async () => {
    const { id, path } = await registry.pageOf('tower')
    expect(await registry.search({ q: id.toLowerCase() })).toMatchObject({ items: [{ id, path }], total: 1 })
    expect(await names({ q: id, type: 'culture' })).toEqual([])
  })

  test.each(['"', '*', '§building', "' or 1=1 --", 'NEAR(a b)'])('treats %j as words that match nothing', async (q) => {
    expect(await registry.search({ q })).toMatchObject({ items: [], total: 0 })
  })

  test('puts the very name first, and pages through the rest once each', async () => {
    const pages = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((page) => registry.search({ q: '中央ビル', page })))
    expect(pages[0].items[0].name).toBe('中央ビル')
    expect(pages.map(({ items, total }) => [items.length, total])).toEqual(
      [20, 20, 20, 20, 20, 20, 11, 0].map((n) => [n, 131]),
    )
    expect(new Set(pages.flatMap(({ items }) => items.map(({ id }) => id))).size).toBe(131)
  })
})

describe('filters', () => {
  test.each([
    [{ prefecture: 'hokkaido' }, 1],
    [{ prefecture: '東京都' }, 133],
    [{ prefecture: 'Tokyo', ward: '千代田区' }, 133],
    [{ ward: 'sapporo-chuo' }, 1],
    [{ ward: '札幌市' }, 1],
    [{ prefecture: 'tokyo', ward: '中央区' }, 0],
    [{ machiAza: 'marunouchi-1' }, 2],
    [{ machiAza: 'Marunōchi 1' }, 2],
    [{ machiAza: '丸ノ内1丁目' }, 2],
    [{ machiAza: '丸の内' }, 133],
    [{ machiAza: 'marunouchi', type: 'office' }, 1],
    [{ yearBuiltMax: 1980 }, 1],
    [{ yearBuiltMin: 1980, yearBuiltMax: 1981 }, 2],
    [{ heightMin: 120.5 }, 1],
    [{ heightMin: 20.1, heightMax: 120.4 }, 0],
    [{ bbox: [...at(-10, -10), ...at(50, 20)] }, 2],
    [{ bbox: [...at(-10, -10), ...at(50, 20)], q: 'tower' }, 1],
    [{ bbox: '120,20,150,50' }, 133],
    [{ near: at(0, 5), radius: 20, type: 'culture' }, 1],
    [{ q: '', prefecture: '' }, 134],
    [{ page: 9007199254740991 }, 134],
  ])('%j gives %i', async (query, total) => {
    expect(await registry.search(query)).toMatchObject({ total, totalCapped: false })
  })

  test('near sorts by distance, with longitude or latitude first', async () => {
    for (const near of [at(45, 5), at(45, 5).reverse()]) {
      const { items } = await registry.search({ near, radius: 100 })
      expect(items).toMatchObject([
        { name: TOWER.name, distanceM: 10 },
        { name: LIBRARY.name, distanceM: 40 },
      ])
    }
  })

  test('a filter says how many buildings lack its field, among those that pass the others', async () => {
    const none = await registry.search({ yearBuiltMax: 1950, prefecture: 'tokyo' })
    expect(none).toMatchObject({ total: 0, lacking: [{ field: 'yearBuilt', count: 131, countCapped: false }] })
    expect(none.notes.join()).toMatch(/131 buildings have no yearBuilt/)
    expect((await registry.search({ q: '体育館', heightMin: 5 })).lacking).toMatchObject([
      { field: 'heightM', count: 1 },
    ])
    expect((await registry.search({ near: at(0, 0) })).lacking).toMatchObject([{ field: 'location', count: 1 }])
  })

  test('an area that is unknown, or has nothing loaded, is explained', async () => {
    expect((await registry.search({ ward: 'atlantis' })).notes.join()).toMatch(/No municipality/)
    expect((await registry.search({ prefecture: 'osaka' })).notes.join()).toMatch(/No buildings are loaded/)
  })

  test.each([
    'page=0',
    'page=1.5',
    'type=castle',
    'radius=5',
    'near=1',
    'near=999,999',
    'bbox=140,36,139,35',
    'yearBuiltMin=2000&yearBuiltMax=1990',
  ])('%s is a 400 that names the query parameters', async (query) => {
    expect(await registry.get(`assets?${query}`)).toMatchObject({
      status: 400,
      detail: expect.stringMatching(/query parameters/),
    })
  })

  test('total stops at 10,000, and so do the pages', async () => {
    const large = await registryOf({ mapped: Array.from({ length: 10_001 }, (_, n) => building(`n${n}`, undefined)) })
    expect(await large.search({ q: '千代田', page: 500 })).toMatchObject({
      items: { length: 20 },
      total: 10_000,
      totalCapped: true,
    })
    expect(await large.search({ page: 501 })).toMatchObject({ items: [], total: 10_000, totalCapped: true })
  })
})

test("the sources route gives the page's sources, and an ID with no record is a 404", async () => {
  const { id, sources } = await registry.pageOf('library')
  expect(await registry.get(`assets/${id}/sources`)).toEqual(sources)
  for (const path of ['assets/DNK-JP-13-99999999', 'assets/DNK-JP-13-99999999/sources']) {
    expect(await registry.get(path)).toEqual({
      status: 404,
      title: 'Not Found',
      detail: 'No building recorded for DNK-JP-13-99999999.',
    })
  }
})

describe('a portfolio', () => {
  test.each(['札幌市', '北海道札幌市'])('lists the buildings of %s', async (owner) => {
    expect(await registry.get(`owners/${owner}/assets`)).toMatchObject({
      total: 1,
      items: [{ name: '北の体育館' }],
      notes: [],
    })
  })

  test('that is empty says whether any source of ownership is loaded', async () => {
    expect(await registry.get('owners/大阪市/assets')).toMatchObject({
      items: [],
      ownershipLoaded: true,
      notes: [expect.stringMatching(/札幌市/)],
    })
    const ownerless = await registryOf({ plateau: [building('a', box(0, 0))] })
    expect(await ownerless.get('owners/札幌市/assets')).toMatchObject({
      ownershipLoaded: false,
      notes: [expect.stringMatching(/No source of ownership/)],
    })
  })
})

describe('areas', () => {
  test('count their buildings and list their children at each level', async () => {
    const counts = (areas) => areas.map(({ slug, buildingCount }) => `${slug} ${buildingCount}`)
    expect(counts(await registry.get('areas'))).toEqual(['hokkaido 1', 'tokyo 133'])
    expect(counts((await registry.get('areas/tokyo')).children)).toEqual(['chiyoda 133'])
    expect(counts((await registry.get('areas/tokyo/chiyoda')).children)).toEqual(['marunouchi-1 2', 'marunouchi-2 131'])
    expect(await registry.get('areas/tokyo/chiyoda/marunouchi-2?page=7')).toMatchObject({
      name: '丸の内二丁目',
      path: '/japan/tokyo/chiyoda/marunouchi-2',
      parents: [{ slug: 'tokyo' }, { slug: 'chiyoda' }],
      items: { length: 11 },
    })
  })

  test.each([
    ['osaka', 404],
    ['tokyo/sapporo-chuo', 404],
    ['tokyo/chiyoda/unknown', 404],
    ['Tokyo!', 400],
  ])('%s is a %i', async (path, status) => expect((await registry.request(`areas/${path}`)).status).toBe(status))
})
