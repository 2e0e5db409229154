import { parseAddress } from '../../addresses/index.ts'
import type { Layout, Reading, Sample } from '../feature.ts'
import { PUBLISHERS, unknownPublisher } from '../publishers.ts'
import { textOf } from '../values/cells.ts'
import { columnsBy, type Headings, LATITUDE, LONGITUDE, MUNICIPALITY_CODE, plainHeading } from '../values/columns.ts'
import { governmentOf } from '../values/owners.ts'
import { type ListCells, type ListRole, startList } from './list-row.ts'

const hazard = (words: string): RegExp[] => [new RegExp(`^(?:災害種別)?(?:${words})$`)]

/** The national standard layouts, GSI's, and the words that municipalities use. `p05003` and its like are MLIT's. */
const HEADINGS: Headings<ListRole> = {
  gsiId: [/^共通id$/],
  id: [/^(?:建物|棟|資産|財産)(?:id|番号|コード|no\.?)$/, /^(?:施設|管理)(?:id|番号|コード)$/],
  serial: [/^id$/, /^no\.?$/],
  name: [
    /^(?:施設・場所|施設|避難所|避難場所|避難施設)の?名称?$|^名称$/,
    /^p(?:02004|04002|05003|20002|29004)$/,
    /^(?:財産|資産|学校|建築物|ビル)名称?$/,
    /^(?:facility)?name$/,
    /^(?:指定|広域|一時|福祉|緊急)+避難場?所名?称?$/,
  ],
  wing: [/^(?:棟|建物)名称?$/],
  kana: [/^(?:施設)?名称?(?:カナ|かな|フリガナ|ふりがな)$/, /^(?:フリガナ|ふりがな|よみがな)$/],
  romaji: [/^(?:施設)?名称?(?:英字|英語)$/],
  alias: [/^(?:名称)?(?:通称|愛称)$/],
  address: [
    /^(?:所在地連結表記|住所|所在地|住所表記)$/,
    /^p(?:02005|04003|05004|20003|29005)$/,
    /^(?:施設|避難所|避難場所)の?(?:住所|所在地)$|^所在(?:地住所|地番|場所)?$|^address$/,
  ],
  addressDetail: [/方書$/],
  prefecture: [/^(?:所在地)?都道府県名?$/],
  municipality: [/^都道府県名及び市町村名$/, /^(?:所在地|指定)?(?:市区|区市|市)町村名?$/, /^地方公共団体名$/],
  town: [/^所在地町字$/],
  lot: [/^所在地番地以下$/],
  municipalityCode: [...MUNICIPALITY_CODE, /^p(?:05|02|20|29)001$/],
  latitude: LATITUDE,
  longitude: LONGITUDE,
  type: [/^(?:建物|主要?|施設)?用途(?:分類|区分|名)?$/, /^(?:施設)?[大中]?分類$|^施設(?:類型|種別|区分)$/],
  // Never 管理者, 運営者, 所管課 or 団体名: those run a building, and need not own it.
  owner: [/^(?:建物)?所有者名?$|^owner$/],
  tenure: [/^(?:建物)?(?:所有|保有)(?:区分|形態|状況)$/],
  host: [/複合施設名$/],
  yearBuilt: [/^(?:建築|建設|竣工|完成|新築)(?:年度?|年月日?|時期|日)$|^築年月?$|^yearbuilt$/],
  floorsAbove: [/^地上階数?$|^階数地上$/, /^(?:建物)?階[数層]$|^floors$/],
  floorsBelow: [/^地下階数?$|^階数地下$/],
  heightM: [/^(?:建物|最高)の?高さ$/],
  structure: [/^(?:建物|主体|主要?)?構造(?:種別|区分|名)?$|^structure$/],
  floorAreaM2: [/^(?:建物|総)?延べ?床?面積(?:合?計)?$/],
  flood: hazard('洪水'),
  landslide: hazard('崖崩れ.*|がけ崩れ.*|土砂災害'),
  'storm-surge': hazard('高潮'),
  earthquake: hazard('地震'),
  tsunami: hazard('津波'),
  fire: hazard('大規模な?火[事災]'),
  'inland-flood': hazard('内水氾濫'),
  volcano: hazard('火山現象'),
  // Only a mapping can say what these columns are.
  url: [],
  date: [],
  plateauId: [],
  osmId: [],
  wikidata: [],
}

/** The government that published a list: by the code that starts a standard file name, or by what its rows say. */
function publisherOf({ fileName, features, area }: Sample, rows: ListCells[]): string | undefined {
  const coded = governmentOf(/^\d{6}(?!\d)/.exec(fileName)?.[0] ?? '')
  if (coded) return coded
  const codes = rows.map((row) => parseAddress(textOf(row.address) ?? '', area).municipality)
  const cities = codes.map((place) => place?.cityCode ?? place?.code).sort()
  // A value that nine in ten rows have is the one in the middle.
  const city = cities[cities.length >> 1]
  if (!city || cities.filter((each) => each === city).length < rows.length * 0.9) return undefined
  // Lying in a city is not enough: the prefecture's buildings lie there too.
  const name = governmentOf(city)
  const ownWords = new RegExp(`${name?.replace(/^.{2,3}[都道府県](?=..)/, '')}(?:立|営|役所|役場|[^"]*条例)`)
  return features.some(({ properties }) => ownWords.test(JSON.stringify(properties))) ? name : undefined
}

/** A register of public property is a government's own statement of what it owns. A list of facilities is not. */
function listsPublicProperty(headings: string[]): boolean {
  const has = (words: RegExp): boolean => headings.some((heading) => words.test(heading))
  return (
    has(/公有財産|行政財産|財産(?:区分|分類|種別)/) ||
    (has(/所管/) && has(/取得価[額格]|耐用年数|(?:所有|保有)(?:区分|形態|状況)/))
  )
}

function venueKindOf(roles: Set<ListRole>, headings: string[], fileName: string): string {
  const words = `${headings.filter((heading) => /名称?$|避難場?所$|^p20/.test(heading)).join(' ')} ${fileName}`
  if (roles.has('flood') || roles.has('earthquake') || /避難場所|evacuation_?(?:space|area)/i.test(words)) {
    return 'emergency-site'
  }
  return roles.has('gsiId') || /避難|evacuation|shelter|hinan|p20002/i.test(words) ? 'shelter' : 'public-facility'
}

/** Lists of facilities and shelters, and registers of buildings. */
export const lists: Layout = (sample) => {
  const columns = columnsBy(HEADINGS)
  const roles = columns.rolesIn(sample.headings)
  const hasAddress = roles.has('address') || roles.has('town')
  const hasPlace = hasAddress || roles.has('latitude') || sample.features.some((each) => each.geometry)
  if (!(roles.has('name') || roles.has('wing')) || !hasPlace) return undefined
  // Every map of anything has a `name`, and a column of codes (MLIT renumbers its columns) names nothing.
  const rows = sample.features.map((feature) => columns.cellsOf(feature.properties))
  const isJapanese = (cell: unknown): boolean => /[^\p{ASCII}]/u.test(textOf(cell) ?? '')
  if (!hasAddress && !sample.headings.some(isJapanese)) return undefined
  if (rows.every(({ name }) => /^\d+$/.test(String(name)))) return undefined

  const headings = sample.headings.map(plainHeading)
  const publisher = publisherOf(sample, rows)
  const isRegister = roles.has('floorsAbove') || roles.has('structure') || roles.has('yearBuilt')
  const venueKind = venueKindOf(roles, headings, sample.fileName)
  const rules = { venueKind, owner: listsPublicProperty(headings) ? publisher : undefined }

  function describe(): Reading['description'] {
    if (roles.has('gsiId') && headings.includes('施設・場所名')) return PUBLISHERS.gsi
    if (headings.some((heading) => /^p\d\d001$/.test(heading))) return PUBLISHERS.ksj
    const listed = venueKind === 'public-facility' ? 'facilities' : 'shelters'
    return unknownPublisher(isRegister ? 'register' : listed, sample.fileName, publisher)
  }

  return {
    description: describe(),
    start() {
      const read = startList(rules, sample)
      return (feature, number) => read(columns.cellsOf(feature.properties), feature, number)
    },
  }
}
