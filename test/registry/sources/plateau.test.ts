import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { collection, feature, polygon, read, square } from './read.ts'

const face = (positions) =>
  `<gml:Polygon><gml:exterior><gml:LinearRing><gml:posList>${positions.map(([east, north, up = 0]) => `${north} ${east} ${up}`).join(' ')}</gml:posList></gml:LinearRing></gml:exterior></gml:Polygon>`
const roofEdge = `<bldg:lod0RoofEdge>${face(square())}</bldg:lod0RoofEdge>`
const city = (...buildings) =>
  `<core:CityModel><gml:Envelope srsName="http://www.opengis.net/def/crs/EPSG/0/6697"/>${buildings.map((each, index) => `<core:cityObjectMember><bldg:Building gml:id="b${index}">${each}</bldg:Building></core:cityObjectMember>`).join('')}</core:CityModel>`
const tags = (values) =>
  Object.entries(values)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join('')
const generic = (name, value) =>
  `<gen:stringAttribute name="${name}"><gen:value>${value}</gen:value></gen:stringAttribute>`

test('a recent edition gives its attributes, with code lists decoded and longitude first', async () => {
  const attributes = tags({
    'gml:name': '中央会館',
    'bldg:usage': 412,
    'bldg:yearOfConstruction': 1984,
    'bldg:measuredHeight': 21.5,
    'bldg:storeysAboveGround': 7,
    'bldg:storeysBelowGround': 0,
    'uro:totalFloorArea': 1200.5,
    'uro:buildingStructureType': 602,
    'uro:surveyYear': 2021,
    'uro:buildingID': '01100-bldg-7',
    'uro:city': '01101',
  })
  const { description, items } = await read('mesh.xml', city(roofEdge + attributes))
  expect(description).toMatchObject({ kind: 'plateau', format: 'CityGML' })
  expect(items).toEqual([
    {
      kind: 'building',
      sourceRecordId: '01100-bldg-7',
      identifiers: ['plateau:01100-bldg-7'],
      date: '2021',
      municipalityCode: '01101',
      geometry: polygon(),
      fields: {
        name: '中央会館',
        type: 'residential',
        yearBuilt: 1984,
        heightM: 21.5,
        floorsAbove: 7,
        floorsBelow: 0,
        floorAreaM2: 1200.5,
        structure: 'steel-reinforced-concrete',
      },
    },
  ])
})

test('the 2020 edition keeps its ID and town code in generic attributes', async () => {
  const flood = `<gen:genericAttributeSet name="洪水">${generic('名称', '荒川')}</gen:genericAttributeSet>`
  const body =
    generic('建物ID', '13111-bldg-1') + generic('13_区市町村コード_大字・町コード_町・丁目コード', '13111058003')
  const [item] = (await read('a.gml', city(flood + body + roofEdge))).items
  expect(item).toMatchObject({ sourceRecordId: '13111-bldg-1', municipalityCode: '13111', townGroup: '13111058003' })
  expect(item.fields).toEqual({})
})

test('placeholders are no values', async () => {
  const unknown = tags({
    'bldg:usage': 461,
    'bldg:yearOfConstruction': '0001',
    'bldg:measuredHeight': -9999,
    'bldg:storeysAboveGround': 9999,
    'bldg:storeysBelowGround': 9999,
    'uro:totalFloorArea': -9999,
    'uro:buildingStructureType': 611,
  })
  expect((await read('a.gml', city(roofEdge + unknown))).items[0].fields).toEqual({})
})

test('without a roof edge, the footprint is the floor of the solid', async () => {
  const level = (up) => face(square().map((position) => [...position, up]))
  const wall = face([
    [139.7, 35.6, 3],
    [139.701, 35.6, 3],
    [139.701, 35.6, 9],
    [139.7, 35.6, 9],
    [139.7, 35.6, 3],
  ])
  const { items } = await read('a.gml', city(`<bldg:lod1Solid>${level(9)}${wall}${level(3)}</bldg:lod1Solid>`, ''))
  expect(items[0].geometry).toEqual(polygon())
  expect(items[1]).toEqual({ kind: 'skip', sourceRecordId: 'b1', reason: 'no footprint' })
})

test('a post office inside a building does not name it', async () => {
  const [item] = (await read('a.gml', city(roofEdge + tags({ 'gml:name': '中央ビル内郵便局' })))).items
  expect([item.fields.name, item.venue.name]).toEqual([undefined, '中央ビル内郵便局'])
})

test("a converter's nested attributes and decoded labels read alike", async () => {
  const properties = {
    usage: '["業務施設"]',
    measuredHeight: 30,
    buildingIDAttribute: '[{"buildingID":"13101-bldg-9","branchID":2,"city":"東京都千代田区"}]',
    buildingDetailAttribute: [{ buildingStructureType: '鉄骨造', totalFloorArea: 900 }],
  }
  expect((await read('b.geojson', collection([feature(properties)]))).items[0]).toMatchObject({
    sourceRecordId: '13101-bldg-9-2',
    municipalityCode: '13101',
    fields: { type: 'office', heightM: 30, structure: 'steel', floorAreaM2: 900 },
  })
})

test("a city's zip is one source, of its buildings alone", async () => {
  const mesh = (id) => strToU8(city(roofEdge + tags({ 'uro:buildingID': id })))
  const zip = zipSync({
    'udx/bldg/53394501_bldg_6697_op.gml': mesh('13101-bldg-1'),
    'udx/bldg/53394502_bldg_6697_op.gml': mesh('13101-bldg-2'),
    'udx/tran/53394501_tran_6697_op.gml': strToU8(city()),
  })
  const { description, items } = await read('13101_chiyoda-ku_2023_citygml.zip', zip)
  expect(description.date).toBe('2023')
  expect(items.map((item) => item.sourceRecordId)).toEqual(['13101-bldg-1', '13101-bldg-2'])
})
