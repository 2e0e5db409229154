import { deflateSync } from 'node:zlib'
import { PbfWriter } from 'pbf'
import { describe, expect, test } from 'vitest'
import { collection, feature, polygon, read, square } from './read.ts'

const [outer, hole] = [square(), square(139.7004, 35.6004, 0.0002)]
const nodes = [...outer.slice(0, 4), ...hole.slice(0, 4)].map(([lon, lat], index) => ({
  type: 'node',
  id: index + 1,
  lon,
  lat,
}))
const cafe = { type: 'node', id: 9, lon: 139.7001, lat: 35.6001, tags: { amenity: 'cafe', name: '喫茶' } }
const ways = [
  { type: 'way', id: 11, nodes: [1, 2, 3] },
  { type: 'way', id: 12, nodes: [1, 4, 3] },
  { type: 'way', id: 13, nodes: [5, 6, 7, 8, 5] },
  { type: 'way', id: 14, nodes: [1, 2, 3, 4, 1], tags: { building: 'house' } },
  { type: 'way', id: 15, nodes: [1, 2, 99, 1], tags: { building: 'yes' } },
  { type: 'way', id: 16, nodes: [1, 2], tags: { highway: 'primary', name: '本通り' } },
]
const members = [
  [11, 'outer'],
  [13, 'inner'],
  [12, 'outer'],
].map(([ref, role]) => ({ type: 'way', ref, role }))
const relation = {
  type: 'relation',
  id: 21,
  members,
  tags: { type: 'multipolygon', building: 'office', name: '中庭ビル' },
}
const elements = [...nodes, cafe, ...ways, relation]

function asXml() {
  const one = ({ type, id, lon, lat, nodes = [], members = [], tags = {} }) =>
    [
      `<${type} id="${id}"${lon ? ` lon="${lon}" lat="${lat}"` : ''}>`,
      ...nodes.map((ref) => `<nd ref="${ref}"/>`),
      ...members.map(({ ref, role }) => `<member type="way" ref="${ref}" role="${role}"/>`),
      ...Object.entries(tags).map(([k, v]) => `<tag k="${k}" v="${v}"/>`),
      `</${type}>`,
    ].join('')
  return `<osm>${elements.map(one).join('\n')}</osm>`
}

function asPbf() {
  const strings = ['']
  const index = (text) => (strings.includes(text) ? strings.indexOf(text) : strings.push(text) - 1)
  const deltas = (numbers) => numbers.map((number, at) => number - (numbers[at - 1] ?? 0))
  const message = (write) => {
    const pbf = new PbfWriter()
    write(pbf)
    return pbf.finish()
  }
  const points = [...nodes, cafe]
  const dense = message((pbf) => {
    pbf.writePackedSVarint(1, deltas(points.map(({ id }) => id)))
    pbf.writePackedSVarint(8, deltas(points.map(({ lat }) => Math.round(lat * 1e7))))
    pbf.writePackedSVarint(9, deltas(points.map(({ lon }) => Math.round(lon * 1e7))))
    pbf.writePackedVarint(
      10,
      points.flatMap(({ tags = {} }) => [...Object.entries(tags).flat().map(index), 0]),
    )
  })
  const drawn = ({ id, tags = {}, nodes, members }) =>
    message((pbf) => {
      pbf.writeVarintField(1, id)
      pbf.writePackedVarint(2, Object.keys(tags).map(index))
      pbf.writePackedVarint(3, Object.values(tags).map(index))
      if (nodes) return pbf.writePackedSVarint(8, deltas(nodes))
      pbf.writePackedVarint(
        8,
        members.map(({ role }) => index(role)),
      )
      pbf.writePackedSVarint(9, deltas(members.map(({ ref }) => ref)))
      pbf.writePackedVarint(
        10,
        members.map(() => 1),
      )
    })
  const repeated = (fields) => message((pbf) => fields.map(([field, bytes]) => pbf.writeBytesField(field, bytes)))
  const groups = [[[2, dense]], ways.map((way) => [3, drawn(way)]), [[4, drawn(relation)]]].map(repeated)
  const block = repeated([
    [1, repeated(strings.map((text) => [1, Buffer.from(text)]))],
    ...groups.map((group) => [2, group]),
  ])
  const framed = (type, bytes) => {
    const blob = repeated([[3, deflateSync(bytes)]])
    const header = message((pbf) => [pbf.writeStringField(1, type), pbf.writeVarintField(3, blob.length)])
    return Buffer.concat([Buffer.from([0, 0, 0, header.length]), header, blob])
  }
  return Buffer.concat([framed('OSMHeader', Buffer.alloc(0)), framed('OSMData', block)])
}

test.each([
  ['OSM XML', asXml()],
  ['OSM PBF', asPbf()],
  ['Overpass JSON', JSON.stringify({ elements: elements.toReversed() })],
])('%s gives outlines, multipolygons, venues and skips', async (format, content) => {
  const { description, items } = await read('map', content)
  const byId = Object.fromEntries(items.map((item) => [item.sourceRecordId, item]))
  expect(description).toMatchObject({ kind: 'osm', format, licence: 'ODbL 1.0' })
  expect(items).toHaveLength(5)
  expect(byId).toMatchObject({
    'node/9': { kind: 'venue', venue: { kind: 'cafe' }, geometry: { coordinates: [139.7001, 35.6001] } },
    'way/14': { kind: 'building', geometry: polygon(), sourceUrl: 'https://www.openstreetmap.org/way/14' },
    'way/15': { kind: 'skip', reason: 'outline missing or not closed' },
    'way/16': { kind: 'skip', reason: 'road or path' },
    'relation/21': { kind: 'building', geometry: polygon(outer, hole), fields: { name: '中庭ビル', type: 'office' } },
  })
})

test('a PBF that was cut short says so', async () => {
  await expect(read('map.pbf', asPbf().subarray(0, -9))).rejects.toThrow(/middle of a block/)
})

test('a building relation and its outline are one building', async () => {
  const whole = {
    type: 'relation',
    id: 1,
    members: [{ type: 'way', ref: 14, role: 'outline' }],
    tags: { type: 'building', building: 'yes', name: '塔' },
  }
  const { items } = await read('map.json', JSON.stringify({ elements: [...nodes, ways[3], whole] }))
  expect(items).toMatchObject([
    { kind: 'skip' },
    { geometry: polygon(), identifiers: ['osm:relation/1', 'osm:way/14'] },
  ])
})

describe('tags', () => {
  const judge = async (tags) => (await read('a.geojson', collection([feature(tags, polygon(), 'way/1')]))).items[0]

  test('a shop on a whole outline gives the building neither its name nor its owner', async () => {
    const item = await judge({
      building: 'yes',
      shop: 'bakery',
      name: 'パン屋',
      owner: '渋谷区',
      wikidata: 'Q1',
      start_date: '2019',
    })
    expect(item).toMatchObject({
      kind: 'building',
      venue: { kind: 'shop', name: 'パン屋' },
      identifiers: ['osm:way/1'],
    })
    expect(item.fields).toEqual({})
  })

  test("a company's name on an outline is a tenant's, unless it is the building's", async () => {
    expect(await judge({ building: 'yes', name: '株式会社青葉' })).toMatchObject({ venue: { kind: 'office' } })
    expect((await judge({ building: 'yes', name: '株式会社青葉本社ビル' })).fields.name).toBe('株式会社青葉本社ビル')
  })

  test.each([
    [{ building: 'public', name: '青葉振興機構' }, 'venue'],
    [{ building: 'yes', name: '青葉保育園', level: '2' }, 'venue'],
    [{ building: 'public', name: '青葉第二別館' }, 'building'],
    [{ building: 'apartments', name: 'メゾン青葉' }, 'building'],
  ])('a point tagged %j is a %s', async (tags, kind) => {
    const { items } = await read('a.json', JSON.stringify({ elements: [{ ...cafe, tags }] }))
    expect(items[0].kind).toBe(kind)
  })

  test('an operator is not an owner, and a private owner is withheld', async () => {
    expect((await judge({ building: 'yes', operator: '渋谷区' })).fields).toEqual({})
    expect((await judge({ building: 'yes', owner: '個人の名前' })).fields).toEqual({})
    expect((await judge({ building: 'yes', owner: '渋谷区' })).fields).toEqual({ owner: '渋谷区' })
  })

  test.each([
    [{ leisure: 'park', name: '公園' }, 'site'],
    [{ amenity: 'school', name: '学校' }, 'site'],
    [{ amenity: 'school', name: '学校', building: 'yes' }, 'building'],
    [{ amenity: 'bench' }, 'skip'],
    [{ building: 'no' }, 'skip'],
  ])('%j is a %s', async (tags, kind) => expect((await judge(tags)).kind).toBe(kind))

  test('an address is put together from its parts, and numbers alone are none', async () => {
    const numbers = { building: 'yes', 'addr:block_number': '24', 'addr:housenumber': '12' }
    const town = { 'addr:suburb': '渋谷区', 'addr:quarter': '渋谷', 'addr:neighbourhood': '2' }
    expect(await judge({ ...numbers, ...town })).toMatchObject({
      municipalityCode: '13113',
      fields: { address: '渋谷区渋谷2丁目24-12' },
    })
    expect((await judge(numbers)).fields).toEqual({})
  })
})

test.each([
  [{ '@id': 'relation/5' }, 'relation/5'],
  [{ id: 'a10' }, 'way/5'],
  [{ osm_id: null, osm_way_id: '5' }, 'way/5'],
  [{ element_type: 'way', osmid: 5 }, 'way/5'],
])('an export that writes %j means %s', async (ids, id) => {
  const lines = `${JSON.stringify(feature({ ...ids, building: 'yes' }))}\n`.repeat(2)
  expect((await read('a.geojsonl', lines)).items.map((item) => item.sourceRecordId)).toEqual([id, id])
})
