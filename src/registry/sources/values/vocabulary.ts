import { BUILDING_TYPES, type BuildingType, STRUCTURES, type Structure } from '../../record.ts'
import { textOf } from './cells.ts'

/** The first that matches wins, so narrow words come before the words that they contain. */
const TYPE_WORDS: [RegExp, BuildingType][] = [
  [/併用|複合/, 'mixed-use'],
  [/文教厚生/, 'institutional'],
  [/運輸|駅舎|駐車場|駐輪場|車庫|ターミナル/, 'transport'],
  [/住宅|住居|居宅|宿舎|寮|団地|マンション|アパート/, 'residential'],
  [/官公庁|庁舎|役所|役場|行政|消防|警察|防衛/, 'government'],
  [/スポーツ|体育|運動|武道|プール/, 'sports'],
  [/図書館|博物館|美術館|資料館|文化|劇場|公民館|集会|社会教育/, 'culture'],
  [/学校|校舎|大学|幼稚園|教育/, 'education'],
  [/病院|診療所|医療/, 'medical'],
  [/福祉|保育|児童|子育て|老人|介護/, 'welfare'],
  [/神社|寺院|教会|宗教/, 'religious'],
  [/宿泊|ホテル|旅館/, 'hotel'],
  [/業務|事務所/, 'office'],
  [/商業|店舗/, 'commercial'],
  [/農林|農業|漁業|畜舎/, 'agricultural'],
  [/供給処理|処理場|浄水|ポンプ|変電|清掃工場/, 'utility'],
  [/工場|倉庫|作業所/, 'industrial'],
]

/** A use as a Japanese source words it, or as the registry does. */
export function typeOf(cell: unknown): BuildingType | undefined {
  const text = textOf(cell)?.normalize('NFKC')
  if (!text) return undefined
  return (
    BUILDING_TYPES.find((type) => type === text.toLowerCase()) ?? TYPE_WORDS.find(([words]) => words.test(text))?.[1]
  )
}

const STRUCTURE_WORDS: [RegExp, Structure][] = [
  [/非木造/g, 'non-wood'],
  [/鉄骨・?鉄筋|SRC/g, 'steel-reinforced-concrete'],
  [/鉄筋|RC|プレキャスト|PC/g, 'reinforced-concrete'],
  [/軽量鉄骨|軽鉄|LGS|\bLS\b/g, 'light-steel'],
  [/鉄骨|\bS\b/g, 'steel'],
  [/木造|^木$|土蔵|\bW\b/g, 'wood'],
  [/レンガ|れんが|煉瓦|ブロック|石造|\bCB\b/g, 'masonry'],
  [/混構造/g, 'mixed'],
]

/** `ＲＣ造` is reinforced concrete. A cell that names several kinds is `mixed`, or `concrete` for RC with SRC. */
export function structureOf(cell: unknown): Structure | undefined {
  let text = textOf(cell)?.normalize('NFKC').toUpperCase() ?? ''
  if (!text) return undefined
  const own = STRUCTURES.find((structure) => structure === text.toLowerCase())
  if (own) return own
  const found: Structure[] = []
  for (const [words, structure] of STRUCTURE_WORDS) {
    const rest = text.replace(words, ' ')
    if (rest !== text) found.push(structure)
    text = rest
  }
  if (found.length < 2) return found[0]
  return found.every((structure) => structure.endsWith('concrete')) ? 'concrete' : 'mixed'
}

const OPEN_AIR =
  /(?:公園|緑地|緑道|広場|ひろば|遊園地?|庭園|御苑|グラ(?:ウ)?ンド|運動場|校庭|園庭|球場|競技場|サッカー場|コート|ゴルフ場|カントリー(?:クラブ|倶楽部)|キャンプ場|スキー場|河川敷|霊園|墓地|駐車場|境内|高台|空き?地|跡地|一帯|周辺|付近)$/
const ROOFED = /屋内|室内|立体|地下|屋上|子育て|こども|子ども/

/** Whether a facility's name says that it has no roof: 児玉公園, 第一小学校(校庭), but not 公園管理事務所. */
export function isOpenAir(name: string): boolean {
  const [, main = '', bracketed] = /^(.*?)\s*(?:\(([^()]*)\))?$/s.exec(name.normalize('NFKC')) ?? []
  if (bracketed && /館|棟|舎|室|センター|ハウス|事務所/.test(bracketed) && !OPEN_AIR.test(bracketed)) return false
  return [main, bracketed ?? ''].some((part) => OPEN_AIR.test(part) && !ROOFED.test(part.slice(-8)))
}

/** Whether a name or an address puts its subject inside some other building: ○○ビル3階, ○○館内郵便局. */
export function isInsideBuilding(text: string): boolean {
  return /\d(?:階(?!建)|F\b)|(?:ビル|タワー|館|庁舎|役所|病院)内/.test(text.normalize('NFKC'))
}
