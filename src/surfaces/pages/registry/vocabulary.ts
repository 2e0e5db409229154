import type {
  BuildingRelation,
  BuildingSource,
  BuildingStructure,
  BuildingType,
  FieldEstimate,
  ShelterHazard,
} from '../../../../generated/types.ts'
import { defineWords } from '../words.ts'

type Pair = [en: string, ja: string]

const FIELDS = {
  name: ['Name', '名称'],
  address: ['Address', '所在地'],
  type: ['Use', '用途'],
  owner: ['Owner', '所有者'],
  yearBuilt: ['Year built', '建築年'],
  floorsAbove: ['Floors above ground', '地上階数'],
  floorsBelow: ['Floors below ground', '地下階数'],
  heightM: ['Height', '高さ'],
  structure: ['Structure', '構造'],
  floorAreaM2: ['Floor area', '延床面積'],
  geometry: ['Footprint', '建物の形状'],
  location: ['Position', '位置'],
  ward: ['Municipality', '市区町村'],
  machiAza: ['Town', '町字'],
  chome: ['Chōme', '丁目'],
  path: ['Page', 'ページ'],
  id: ['ID', 'ID'],
} satisfies Record<string, Pair>

const TYPES: Record<BuildingType, Pair> = {
  residential: ['Residential', '住宅'],
  office: ['Office', '事務所'],
  commercial: ['Commercial', '商業施設'],
  hotel: ['Hotel', '宿泊施設'],
  'mixed-use': ['Mixed-use', '複合施設'],
  government: ['Government', '官公庁施設'],
  education: ['Education', '教育施設'],
  culture: ['Culture', '文化施設'],
  sports: ['Sports', 'スポーツ施設'],
  medical: ['Medical', '医療施設'],
  welfare: ['Welfare', '福祉施設'],
  religious: ['Religious', '宗教施設'],
  transport: ['Transport', '交通・運輸施設'],
  industrial: ['Industrial', '工場・倉庫'],
  agricultural: ['Agricultural', '農林漁業用施設'],
  utility: ['Utility', '供給処理施設'],
  institutional: ['Institutional', '文教厚生施設'],
}

const STRUCTURES: Record<BuildingStructure, Pair> = {
  wood: ['Wood', '木造'],
  steel: ['Steel', '鉄骨造'],
  'light-steel': ['Light steel', '軽量鉄骨造'],
  'reinforced-concrete': ['Reinforced concrete', '鉄筋コンクリート造'],
  'steel-reinforced-concrete': ['Steel-reinforced concrete', '鉄骨鉄筋コンクリート造'],
  concrete: ['Concrete', 'コンクリート造'],
  masonry: ['Masonry', '組積造'],
  'non-wood': ['Not wood', '非木造'],
  mixed: ['Mixed', '混構造'],
}

const HAZARDS: Record<ShelterHazard, Pair> = {
  flood: ['flood', '洪水'],
  landslide: ['landslide', '土砂災害'],
  'storm-surge': ['storm surge', '高潮'],
  earthquake: ['earthquake', '地震'],
  tsunami: ['tsunami', '津波'],
  fire: ['large fire', '大規模な火事'],
  'inland-flood': ['inland flood', '内水氾濫'],
  volcano: ['volcano', '火山現象'],
}

const METHODS: Record<FieldEstimate['method'], Pair> = {
  'floors-from-height': ['Height ÷ height of a floor', '高さ ÷ 階高'],
  'footprint-times-floors': ['Footprint × floors', '建築面積 × 階数'],
  'venue-position': ['From a facility in it', '入居施設の位置から推定'],
  'nearest-building': ['From the nearest building', '最寄りの建物から推定'],
  'code-group-majority': ['From buildings with the same area code', '同じ区域コードの建物から推定'],
  'nearest-town-point': ['From the nearest town centre', '最寄りの町字代表点から推定'],
}

const INPUTS: Record<string, Pair> = {
  heightM: ['height', '高さ'],
  metresAFloor: ['a floor', '階高'],
  footprintM2: ['footprint', '建築面積'],
  floors: ['floors', '階数'],
  estimatedFloors: ['estimated floors', '推定階数'],
  distanceM: ['distance', '距離'],
  sourceId: ['source', '出典'],
  sourceRecordId: ['record', 'レコード'],
  townGroup: ['code', 'コード'],
  buildings: ['buildings', '建物数'],
}

const JOINS: Record<BuildingSource['joinedBy'], Pair> = {
  lead: ['The main record', '基準となるレコード'],
  identifier: ['A shared identifier', '共通の識別子'],
  overlap: ['Overlapping footprints', '形状の重なり'],
  point: ['A point in the footprint', '建物内の地点'],
  'name-and-address': ['Name and address', '名称と所在地'],
  correction: ["The publisher's correction", '公開者による訂正'],
}

const RELATIONS: Record<BuildingRelation['kind'], Pair> = {
  partOf: ['Contains it', 'この建物を含む'],
  hasPart: ['Part of it', 'この建物の一部'],
  overlaps: ['Overlaps it', 'この建物と重なる'],
  replaces: ['Came before', '建て替え前'],
  replacedBy: ['Replaced it', '建て替え後'],
}

/** Sources have kinds without end. These are the common ones. */
const VENUES: Record<string, Pair> = {
  shelter: ['shelter', '指定避難所'],
  'emergency-site': ['emergency site', '指定緊急避難場所'],
  'public-facility': ['public facility', '公共施設'],
  shop: ['shop', '店舗'],
  office: ['office', '事務所'],
  restaurant: ['restaurant', '飲食店'],
  cafe: ['cafe', 'カフェ'],
  fast_food: ['fast food', 'ファストフード'],
  pub: ['pub', '居酒屋'],
  bar: ['bar', 'バー'],
  bank: ['bank', '銀行'],
  post_office: ['post office', '郵便局'],
  police: ['police', '警察'],
  fire_station: ['fire station', '消防署'],
  townhall: ['town hall', '役所'],
  school: ['school', '学校'],
  college: ['college', '専門学校'],
  university: ['university', '大学'],
  kindergarten: ['kindergarten', '幼稚園・保育園'],
  childcare: ['childcare', '保育施設'],
  library: ['library', '図書館'],
  museum: ['museum', '博物館'],
  hospital: ['hospital', '病院'],
  clinic: ['clinic', '診療所'],
  pharmacy: ['pharmacy', '薬局'],
  hotel: ['hotel', 'ホテル'],
  place_of_worship: ['place of worship', '宗教施設'],
  community_centre: ['community centre', '集会施設'],
  station: ['station', '駅'],
  cinema: ['cinema', '映画館'],
  theatre: ['theatre', '劇場'],
  park: ['park', '公園'],
}

function vocabulary(language: 0 | 1) {
  const naming =
    (names: Record<string, Pair>) =>
    (code: string): string =>
      (Object.hasOwn(names, code) && names[code]?.[language]) || code.replaceAll('_', ' ')
  return {
    field: naming(FIELDS),
    type: naming(TYPES),
    structure: naming(STRUCTURES),
    hazard: naming(HAZARDS),
    method: naming(METHODS),
    input: naming(INPUTS),
    join: naming(JOINS),
    relation: naming(RELATIONS),
    venue: naming(VENUES),
  }
}

export const BUILDING_TYPES = Object.keys(TYPES)

/** Names for the contract's codes. A code with no name stands for itself. */
export const useVocabulary = defineWords({ en: vocabulary(0), ja: vocabulary(1) })
