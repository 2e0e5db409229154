import { kanji2number, number2kanji } from '@geolonia/japanese-numeral'

/** In each group, the characters that place names use for one another. The first stands for them all. */
const ALIKE =
  'ケヶヵがガ ノの之 ツッっ 沢澤 島嶋嶌 高髙 崎﨑嵜 竜龍 辺邊邉 桧檜 麹麴 曽曾 条條 淵渕 館舘 蛍螢 恵惠 鴬鶯 浜濱 桜櫻 国國 釜竈 諫諌 梼檮 篭籠'
const FOLDED = new Map(ALIKE.split(' ').flatMap((group) => [...group.slice(1)].map((each) => [each, group.charAt(0)])))
const FOLDABLE = new RegExp(`[${[...FOLDED.keys()].join('')}]`, 'g')

/** One spelling for 霞が関, 霞ヶ関 and 霞ケ関. The length does not change. */
export const foldSpelling = (text: string): string => text.replace(FOLDABLE, (each) => FOLDED.get(each) ?? each)

const DIGIT = '[一二三四五六七八九]'
// Written digit by digit (二〇五) or with units (二百五).
const KANJI_NUMBER = `(?:[〇一二三四五六七八九]{2,5}|(?=[一二三四五六七八九十百千])(?:${DIGIT}?千)?(?:${DIGIT}?百)?(?:${DIGIT}?十)?${DIGIT}?)`
// A chōme is below fifty, so that the town 十三 keeps its numerals in 十三一丁目. Sakai writes 丁 alone; 八丁堀 is a name.
const KANJI_CHOME = /([二三四]?十[一二三四五六七八九]?|[一二三四五六七八九])(?:丁目|丁(?=\d|$))/g
// 番 alone proves nothing (一番町, 麻布十番): the number must follow another, or be followed by 番地 or by a 号.
const KANJI_LOT = new RegExp(
  `(?<=丁目|\\d番地?[ノの]?|\\d-)${KANJI_NUMBER}(?=番(?![町丁館街])|号|-|$)|${KANJI_NUMBER}(?=番地|番${KANJI_NUMBER}号)`,
)
const NUMBER_IN_NAME = /(?<![\d-])\d{1,2}(?=[条條線]|番町|番丁|軒|[ノの][町宮坪]|本[木松])/g

const arabic = (kanji: string): string => String(kanji2number(kanji))

/** Chōme, block and lot numbers become digits, and numbers that are part of a name (北1条, 1番町) become kanji. */
export function settleNumerals(text: string): string {
  let settled = text
    .replace(KANJI_CHOME, (_, number: string) => `${arabic(number)}丁目`)
    .replace(/(\d)丁(?=\d|$)/, '$1丁目')
    // Hokkaido's grid is often shortened: 北1西23 is 北一条西23丁目.
    .replace(/(?<=^|[区市町])([南北]\d{1,2})(?=[東西]\d)/, '$1条')
    .replace(NUMBER_IN_NAME, (digits) => number2kanji(Number(digits)))
  // Each number that is settled can reveal the next; an address has at most a block, a lot and a branch.
  for (let turn = 0; turn < 3; turn++) settled = settled.replace(KANJI_LOT, arabic)
  return settled
}

/** Width and dashes made plain. A long-vowel mark is a dash only after a digit. */
export function plainText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[‐‑‒–—―−─]|(?<=\d)ー/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
}

/** The official spelling of a town's chōme: 丸の内1丁目 becomes 丸の内一丁目. */
export const officialTownName = (name: string): string =>
  plainText(name).replace(/\d{1,2}(?=丁目)/, (digits) => number2kanji(Number(digits)))
