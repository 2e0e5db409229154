import * as XLSX from '@e965/xlsx'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { measuresOf, yearOf } from '../../../src/registry/sources/values/cells.ts'
import { publicOwner } from '../../../src/registry/sources/values/owners.ts'
import { isOpenAir, structureOf } from '../../../src/registry/sources/values/vocabulary.ts'
import { collection, feature, polygon, read } from './read.ts'

describe('facility lists', () => {
  const list =
    'NO,名称,住所,緯度,経度,団体名\n1,中央図書館,静岡県焼津市本町1-1,34.86,138.32,焼津市\n2,浜公園,静岡県焼津市浜2,138.33,34.87,焼津市\n3,,静岡県焼津市浜3,,,焼津市\n4,分室,静岡県焼津市浜4,3.4,13.8,焼津市\n'

  test('rows are venues, sites or skips, and swapped coordinates are noticed', async () => {
    const { description, items } = await read('list.csv', iconv.encode(list, 'cp932'))
    expect(description).toMatchObject({ kind: 'facilities', licence: null })
    expect(items).toMatchObject([
      { kind: 'venue', sourceRecordId: '1', municipalityCode: '22212', geometry: { coordinates: [138.32, 34.86] } },
      { kind: 'site', geometry: { coordinates: [138.33, 34.87] }, repair: 'swapped-coordinates' },
      { kind: 'skip', reason: 'no name' },
      { kind: 'venue', repair: 'unusable-coordinates' },
    ])
    expect(items[0].fields).toEqual({ name: '中央図書館', address: '静岡県焼津市本町1-1' })
    expect(items[3].geometry).toBeUndefined()
  })

  test("a workbook's sheets keep their rows apart, and its notes are passed over", async () => {
    const book = XLSX.utils.book_new()
    const add = (name, rows) => XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name)
    add('凡例', [
      ['記号', '意味'],
      ['○', '指定あり'],
      ['×', '指定なし'],
    ])
    for (const name of ['北', '南'])
      add(name, [
        ['避難場所一覧'],
        [],
        ['NO', '名称', '所在地', '地震', '津波'],
        [1, `${name}小学校`, '本町1', '○', '×'],
        [2, `${name}中学校`, '本町2', '○', '○'],
      ])
    const { items } = await read('list.xlsx', XLSX.write(book, { type: 'buffer' }), { area: '22212' })
    expect(items.map((item) => item.sourceRecordId)).toEqual(['凡例', '北/1', '北/2', '南/1', '南/2'])
    expect(items[1]).toMatchObject({
      municipalityCode: '22212',
      venue: { kind: 'emergency-site', hazards: ['earthquake'] },
    })
  })

  test("under a header of two rows, a manager's name and a land's owner are not the building's", async () => {
    const properties = {
      '管理者 名称': '株式会社',
      '施設概要 名称': '会館',
      '施設概要 住所': '本町1',
      構造: 'RC',
      '土地 所有者': '東京都',
    }
    const { items } = await read('a.json', JSON.stringify([properties]))
    expect(items[0].fields).toEqual({ name: '会館', address: '本町1', structure: 'reinforced-concrete' })
  })

  test('a map of named things is not taken for facilities', async () => {
    await expect(read('lakes.geojson', collection([feature({ name: '琵琶湖' })]))).rejects.toThrow(/--mapping/)
  })

  test('a table of something else names its columns and the way out', async () => {
    await expect(read('prices.csv', '品目,価格\n米,500\n麦,300\n')).rejects.toThrow(/品目, 価格.*--mapping/)
  })
})

describe('registers', () => {
  const rows = (extra, value) =>
    `施設名称,所在地,所管課,建物構造,地上階数,建築年度,${extra}\n北会館,札幌市北区北1西2,区政課,ＲＣ造,2,昭和55年度,${value}\n相談室,札幌市中央区北1条西2丁目 経済ビル2階,福祉課,ＲＣ造,9,1972,${value}\n北会館,札幌市北区北1西2,区政課,木造,1,1990,${value}\n`

  test("a city's property register yields buildings that it owns, without coordinates", async () => {
    const { description, items } = await read('011002_register.csv', rows('取得価額', 1000))
    expect(description.kind).toBe('register')
    expect(items[0]).toMatchObject({
      kind: 'building',
      municipalityCode: '01102',
      fields: { owner: '札幌市', yearBuilt: 1980, structure: 'reinforced-concrete' },
    })
    expect(items[1]).toMatchObject({ kind: 'venue' })
    expect(Object.keys(items[1].fields)).toEqual(['name', 'address'])
    expect(new Set(items.map((item) => item.sourceRecordId)).size).toBe(3)
  })

  test.each([
    ['a list that says nothing of property', '011002_list.csv', rows('運営者', '札幌市')],
    ['a register that does not say whose it is', 'register.csv', rows('取得価額', 1000)],
    ['a rented building', '011002_register.csv', rows('所有区分', '借上')],
    ['a private owner', '011002_register.csv', rows('所有者', '個人の名前')],
  ])('%s gives no owner', async (_, name, content) => {
    expect((await read(name, content, { area: '01100' })).items[0].fields.owner).toBeUndefined()
  })
})

test("under a header of two rows, a column is the building's unless its group says otherwise", async () => {
  const csv = [
    '基本情報,,階数,,建物,,土地,',
    '施設名称,所在地,地上,地下,構造,建築年,所有者,面積',
    '青葉会館,千代田区麹町1-1,5,1,RC,1980,東京都,300',
    '若葉会館,千代田区麹町2-1,2,0,木造,1999,東京都,120',
  ].join('\n')
  expect((await read('a.csv', csv)).items[0].fields).toEqual({
    name: '青葉会館',
    address: '千代田区麹町1-1',
    floorsAbove: 5,
    floorsBelow: 1,
    structure: 'reinforced-concrete',
    yearBuilt: 1980,
  })
})

describe('towns', () => {
  test('the Address Base Registry gives IDs, kana and romaji, without abolished towns', async () => {
    const csv =
      'lg_code,machiaza_id,oaza_cho,oaza_cho_kana,oaza_cho_roma,chome,koaza,ablt_date\n011011,0001001,旭ケ丘,アサヒガオカ,Asahigaoka,１丁目,,\n011011,0002000,旧町,キュウマチ,,,,2001-01-01\n'
    expect((await read('mt_town.csv', csv)).items).toEqual([
      {
        kind: 'town',
        sourceRecordId: '01101-0001001',
        municipalityCode: '01101',
        name: '旭ケ丘一丁目',
        kana: 'アサヒガオカ1チョウメ',
        romaji: 'Asahigaoka 1',
        townId: '0001001',
      },
      { kind: 'skip', sourceRecordId: '01101-0002000', reason: 'abolished town' },
    ])
  })

  test("Geolonia's file takes its municipality from --area, or from its name", async () => {
    const json = JSON.stringify([{ town: '一番町', koaza: '', lat: 35.687, lng: 139.741 }])
    const town = { name: '一番町', municipalityCode: '13101', geometry: { coordinates: [139.741, 35.687] } }
    expect((await read('towns.json', json, { area: '131016' })).items).toMatchObject([town])
    expect((await read('千代田区.json', json)).items).toMatchObject([town])
  })

  test.each([[{ name: '東京都千代田区霞が関1丁目' }], [{ KEY_CODE: '13101004001', S_NAME: '霞が関一丁目' }]])(
    '%j is a boundary',
    async (properties) => {
      const { items } = await read('b.geojson', collection([feature(properties)]))
      expect(items).toMatchObject([
        { kind: 'town', name: '霞が関一丁目', municipalityCode: '13101', geometry: polygon() },
      ])
    },
  )
})

describe('values', () => {
  test.each([
    ['昭和56年', 1981],
    ['H1.4.1', 1989],
    ['s56', 1981],
    ['令和元年度', 2019],
    ['1981/6/1', 1981],
    [19810601, 1981],
    [29305, 1980],
    [99999, undefined],
    ['０００１', undefined],
    [9999, undefined],
    ['1960s', undefined],
  ])('the year of %s is %s', (cell, year) => expect(yearOf(cell)).toBe(year))

  test('measures may carry separators and units, and feet are not metres', () => {
    expect(
      measuresOf({ floorAreaM2: '１，２３４．５㎡', floorsAbove: '3階', floorsBelow: 'B1', heightM: "40'" }),
    ).toEqual({ floorAreaM2: 1234.5, floorsAbove: 3, floorsBelow: 1 })
  })

  test.each([
    ['鉄骨鉄筋コンクリート造', 'steel-reinforced-concrete'],
    ['ＲＣ、ＳＲＣ', 'concrete'],
    ['Ｓ（鉄骨造）', 'steel'],
    ['非木造', 'non-wood'],
    ['RC造一部S造', 'mixed'],
    ['その他', undefined],
  ])('%s is %s', (cell, structure) => expect(structureOf(cell)).toBe(structure))

  test.each([
    ['東京都', '東京都'],
    ['札幌市教育委員会', '札幌市'],
    ['国立大学法人北海道大学', '国立大学法人北海道大学'],
    ['札幌市農業協同組合', undefined],
    ['株式会社港区', undefined],
    ['学校法人北星学園', undefined],
  ])('the owner %s is published as %s', (cell, owner) => expect(publicOwner(cell)).toBe(owner))

  test.each([
    ['児玉公園', true],
    ['第一小学校（校庭）', true],
    ['中央公園（体育館）', false],
    ['公園管理事務所', false],
    ['屋内運動場', false],
  ])('%s is in the open air: %s', (name, answer) => expect(isOpenAir(name)).toBe(answer))
})
