import { gzipSync, strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { projectionFrom } from '../../../src/registry/sources/values/projection.ts'
import { collection, feature, read } from './read.ts'
import { pointShapefile, ZONE_IX } from './shapefile.ts'

const near = (east, north, digits = 5) => [expect.closeTo(east, digits), expect.closeTo(north, digits)]

test('a mapping names columns, codes, a coordinate system, a licence and an owner', async () => {
  const mapping = {
    licence: 'CC BY 4.0',
    rank: 80,
    kind: 'building',
    owner: '千葉県',
    crs: 'EPSG:6677',
    columns: { id: 'key', name: '呼び名', address: ['市', '町'], northing: 'X', easting: 'Y', structure: 'ｺｰﾄﾞ' },
    values: { structure: { 1: 'wood' } },
  }
  const csv =
    'key,呼び名,市,町,X,Y,コード,電話\nA1,詰所,野田市,木間ケ瀬1,0,0.001,1,000\nA2,倉,野田市,木間ケ瀬2,-1000,0,2,000\n'
  const { description, items } = await read('a.csv', csv, { mapping })
  expect(description).toMatchObject({ kind: 'mapped', licence: 'CC BY 4.0', rank: 80, attribution: '千葉県' })
  expect(items[0]).toEqual({
    kind: 'building',
    sourceRecordId: 'A1',
    municipalityCode: '12208',
    // The origin of zone IX is 36° north, 139° 50′ east.
    geometry: { type: 'Point', coordinates: near(139 + 50 / 60, 36) },
    fields: { name: '詰所', address: '野田市木間ケ瀬1', structure: 'wood', owner: '千葉県' },
  })
  // A degree of latitude is 110,959 m there.
  expect(items[1].geometry.coordinates).toEqual(near(139 + 50 / 60, 36 - 1000 / 0.9999 / 110_959))
})

test('a zipped Shapefile is read in its own encoding and coordinate system', async () => {
  const { shp, dbf } = pointShapefile([[0, 0, '原点会館']])
  const clutter = { 'a/~$b.shp': strToU8('x'), '__MACOSX/a/b.shp': strToU8('x') }
  const zip = zipSync({ './a/b.shp': shp, './a/b.dbf': dbf, './a/b.prj': strToU8(ZONE_IX), ...clutter })
  const { items } = await read('a.zip', zip, { mapping: { columns: { name: 'NM' } } })
  expect(items).toMatchObject([{ fields: { name: '原点会館' }, geometry: { coordinates: near(139 + 50 / 60, 36) } }])
})

test("GeoJSON's crs member is obeyed", async () => {
  const crs = { type: 'name', properties: { name: 'urn:ogc:def:crs:EPSG::6669' } }
  const { items } = await read(
    'a.geojson',
    collection([feature({ 名称: '会館' }, { type: 'Point', coordinates: [0, 0] })], { crs }),
  )
  expect(items[0].geometry.coordinates).toEqual(near(129.5, 33))
})

// The origin of Japanese surveying, as the law gave it before and after 2002.
test.each([
  'EPSG:4301',
  'GEOGCS["GCS_Tokyo",DATUM["D_Tokyo",SPHEROID["Bessel_1841",6377397.155,299.1528128]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]',
])('the Tokyo datum is shifted: %s', async (crs) => {
  const project = await projectionFrom(crs)
  expect(project([139 + 44 / 60 + 40.502 / 3600, 35 + 39 / 60 + 17.5148 / 3600])).toEqual(
    near(139 + 44 / 60 + 28.8759 / 3600, 35 + 39 / 60 + 29.1572 / 3600, 4),
  )
})

test.each([
  [{ license: 'MIT' }, /license is not known.*licence/],
  [{ columns: { height: 'a' } }, /columns.height is not known.*heightM/],
  [{ columns: { name: 'title' } }, /columns.name is "title".*名称, 住所/],
  [{ rank: 500 }, /rank: /],
  [{ owner: '個人の名前' }, /only public bodies/],
  [{ columns: { northing: '名称', easting: '住所' } }, /need "crs"/],
  [{ crs: 'EPSG:9999' }, /EPSG:9999 is not known/],
])('the mapping %j is refused with its cause', async (mapping, message) => {
  await expect(read('a.geojson', collection([feature({ 名称: '会館', 住所: '本町1' })]), { mapping })).rejects.toThrow(
    message,
  )
})

const two = collection([feature({ 名称: '一 "{[\\' }), feature({ 名称: '二' })])

test('brackets and quotes inside JSON strings are text, wherever a chunk ends', async () => {
  const names = Array.from({ length: 3000 }, (_, index) => `${'}"\\]'.repeat(index % 7)}館${index}`)
  const { items } = await read('a.geojson', collection(names.map((名称) => feature({ 名称 }))))
  expect(items.map((item) => item.fields.name)).toEqual(names)
})

test.each([
  ['', /empty/],
  [two.slice(0, -30), /ends after record 1/],
  [two.replace('"二"', '二'), /record 2 is not valid JSON/],
  [collection([]), /no records/],
  ['<html></html>', /neither CityGML nor OpenStreetMap/],
  [gzipSync(strToU8(two)), /compressed/],
  [pointShapefile([]).shp, /\.dbf/],
])('a bad file is refused with its cause (%#)', async (content, message) => {
  await expect(read('a.dat', content)).rejects.toThrow(message)
})

test('an unknown area is refused', async () => {
  await expect(read('a.geojson', two, { area: '99999' })).rejects.toThrow(/99999 names no single municipality/)
})
