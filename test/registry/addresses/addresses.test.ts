import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  addressSearchText,
  compareAddresses,
  municipalities,
  municipalityByCode,
  municipalityByName,
  parseAddress,
  prefectures,
  townKey,
  townKeysOf,
  townSlug,
} from '../../../src/registry/addresses/index.ts'
import { search } from '../../support/fuzzing.ts'

const compare = (a, b) => compareAddresses(parseAddress(a), parseAddress(b))

describe('addresses', () => {
  test.each([
    ['大阪府大阪市中央区大手前２-１', '大阪市中央区大手前二丁目1'],
    ['大手前二丁目一番二十二号', '大手前2−1−22'],
    ['〒100-0013 東京都 千代田区 霞が関 1ー2ー3', '千代田区霞ヶ関1丁目2番3号 合同庁舎4階'],
    ['札幌市中央区北1西23丁目', '北海道札幌市中央区北一条西二十三丁目'],
    ['札幌市白石区本郷通６－南1-1', '札幌市白石区本郷通6丁目南1番1号'],
    ['山口県周南市大字富田2703番地の1', '周南市富田2703-1'],
    ['練馬区練馬区光が丘2-9-6', '東京都練馬区光が丘二丁目9番6号'],
    ['千代田区1番町10', '千代田区一番町十番地'],
    ['堺市堺区南瓦町三丁1番', '堺市堺区南瓦町3-1'],
    ['京都市中京区寺町通御池上る上本能寺前町488', '京都市中京区上本能寺前町488番地'],
    ['石狩郡当別町字高岡3199番124号', '北海道当別町高岡3199-124'],
    ['渋谷区渋谷1-6-1 3F', '渋谷区渋谷1-6-1-3F'],
  ])('%s is %s', (a, b) => expect(compare(a, b)).toBe('same'))

  test.each([
    ['港区麻布十番1-2', '麻布十番', [1, 2]],
    ['港区麻布十番一丁目2', '麻布十番1丁目', [2]],
    ['中央区八丁堀3-1', '八丁堀', [3, 1]],
    ['千代田区六番町8', '六番町', [8]],
    ['札幌市西区二十四軒4条1丁目', '二十四軒四条1丁目', []],
    ['三重県四日市市十七軒町1-5', '十七軒町', [1, 5]],
    ['横手市十文字町12', '十文字町', [12]],
  ])('numerals in the name of %s stay', (text, town, numbers) => {
    expect(parseAddress(text)).toMatchObject({ town, numbers })
  })

  test('an address matches as far as it goes', () => {
    expect(compare('千代田区丸の内1丁目', '千代田区丸の内1-9-1')).toBe('compatible')
    expect(compare('周南市大字徳山字遠石外', '周南市徳山')).toBe('compatible')
    expect(compare('千代田区丸の内1-9-1', '千代田区丸の内1-9-12')).toBe('different')
    expect(compare('渋谷区本町1-1', '中野区本町1-1')).toBe('different')
  })

  test('the area settles a municipality that is left out or shares its name', () => {
    expect(parseAddress('中央区大通西1', '01100').municipality.code).toBe('01101')
    expect(parseAddress('中央区銀座1').municipality.code).toBe('13102')
    expect(parseAddress('府中市宮西町2').municipality).toBeUndefined()
    expect(parseAddress('府中町1-2', '13206')).toMatchObject({ municipality: { code: '13206' }, town: '府中町' })
  })

  test('the first number may be a chōme', () => {
    expect(townKeysOf(parseAddress('大手前2-1')).slice(0, 2)).toEqual([townKey('大手前二丁目'), '大手前'])
    expect(townKeysOf(parseAddress('周南市大字徳山字遠石'))).toContain(townKey('大字徳山'))
  })

  test('an index and a query share one spelling', () => {
    expect(addressSearchText('大手前二丁目1番22号')).toBe('大手前2-1-22')
    expect(addressSearchText('大手前２－１')).toBe('大手前2-1')
  })

  test('any text parses, matches itself, and compares alike either way', () => {
    const pieces = [
      ...'〇一二十百千万丁目番地号条字の-－0 1９北西市区郡町村階F〒()',
      '東京都',
      '京都市',
      '府中市',
      '大字',
      '上ル',
      '9'.repeat(30),
    ]
    const piece = fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...pieces) },
      fc.string({ unit: 'binary', maxLength: 2 }),
    )
    const text = fc.string({ unit: piece, size: 'medium' })
    const holds = fc.property(text, text, (one, other) => {
      expect(compare(one, one)).not.toBe('different')
      expect(compare(one, other)).toBe(compare(other, one))
      expect([addressSearchText(one), ...townKeysOf(parseAddress(one))].join()).not.toMatch(/NaN|undefined|Infinity/)
    })
    fc.assert(holds, search(4, 2000))
  })
})

describe('places', () => {
  test.each([
    ['01101', 'hokkaido', 'sapporo-chuo'],
    ['011002', 'hokkaido', 'sapporo'],
    ['11002', 'hokkaido', 'sapporo'],
    ['1303', 'hokkaido', 'tobetsu'],
    ['131113', 'tokyo', 'ota'],
    ['13401', 'tokyo', 'hachijo'],
    ['10344', 'gunma', 'shinto'],
    ['26104', 'kyoto', 'kyoto-nakagyo'],
    ['27140', 'osaka', 'sakai'],
    ['21201', 'gifu', 'gifu'],
    ['01661', 'hokkaido', 'kushiro-cho'],
  ])('%s is %s/%s', (code, prefecture, slug) => {
    expect(municipalityByCode(code)).toMatchObject({ slug, prefecture: { slug: prefecture } })
  })

  test('a wrong check digit names nothing', () => expect(municipalityByCode('131017')).toBeUndefined())

  test('slugs are plain, and unique in their prefecture', () => {
    const paths = municipalities().map((place) => `${place.prefecture.slug}/${place.slug}`)
    expect(paths.filter((path) => !/^[a-z]+\/[a-z0-9-]+$/.test(path))).toEqual([])
    expect(new Set(paths).size).toBe(paths.length)
    expect(new Set(prefectures().map((each) => each.slug)).size).toBe(47)
  })

  test('a shared name needs its prefecture', () => {
    expect(municipalityByName('府中市')).toBeUndefined()
    expect(municipalityByName('広島県府中市').code).toBe('34208')
    expect(municipalityByName('茅ケ崎市').code).toBe('14207')
  })

  test('a town is romanised from kana when it has no romaji', () => {
    expect(townSlug({ name: '丸の内一丁目', romaji: 'Marunouchi 1' })).toBe('marunouchi-1')
    expect(townSlug({ name: '猿楽町一丁目', kana: 'サルガクチヨウ１チョウメ' })).toBe('sarugakucho-1')
    expect(townSlug({ name: '大字清尾', kana: 'オオアザセイノオ' })).toBe('seino')
    expect(townSlug({ name: '清尾' })).toBeUndefined()
  })

  test.each([
    ['丸の内一丁目', 'マルノウチ１チョウメ', 'marunouchi-1'],
    ['井上町', 'イノウエチョウ', 'inouecho'],
    ['勝浦', 'カツウラ', 'katsuura'],
    ['河内町', 'コウチチョウ', 'kochicho'],
    ['内山王町', 'ウチサンノウチョウ', 'uchisannocho'],
  ])('a vowel that starts a word of %s is kept, and a long one is not', (name, kana, slug) => {
    expect(townSlug({ name, kana })).toBe(slug)
  })
})
