import { number2kanji } from '@geolonia/japanese-numeral'
import { attribute, child, children, type XmlElement } from '../../../formats/xml.ts'
import { type ParagraphRole, value } from './styles.ts'

const AIUEO = 'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン'
const IROHA = 'イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセスン'
const KANJI_DIGITS = '〇一二三四五六七八九'
const ROMAN_ONES = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX']
const ROMAN_TENS = ['', 'X', 'XX', 'XXX', 'XL', 'L', 'LX', 'LXX', 'LXXX', 'XC']

type Numeral = (count: number) => string

const cycle = (signs: string) => (count: number) => signs.charAt((count - 1) % signs.length)
const digitwise = (digits: string) => (count: number) => String(count).replace(/\d/g, (at) => digits.charAt(Number(at)))
const letters: Numeral = (count) => cycle('abcdefghijklmnopqrstuvwxyz')(count).repeat(Math.ceil(count / 26))
const roman: Numeral = (count) =>
  'C'.repeat(count / 100) + ROMAN_TENS[Math.floor(count / 10) % 10] + ROMAN_ONES[count % 10]

/** For counts from 1 to 399. Other formats and counts are written in plain digits. */
const NUMERALS = new Map<string | undefined, Numeral>(
  Object.entries({
    none: () => '',
    decimalZero: (count) => String(count).padStart(2, '0'),
    decimalFullWidth: digitwise('０１２３４５６７８９'),
    decimalEnclosedCircle: (count) => (count <= 20 ? String.fromCharCode(0x245f + count) : String(count)),
    lowerLetter: letters,
    upperLetter: (count) => letters(count).toUpperCase(),
    lowerRoman: (count) => roman(count).toLowerCase(),
    upperRoman: roman,
    aiueo: cycle(AIUEO),
    aiueoFullWidth: cycle(AIUEO),
    iroha: cycle(IROHA),
    irohaFullWidth: cycle(IROHA),
    ideographDigital: digitwise(KANJI_DIGITS),
    ideographTraditional: cycle('甲乙丙丁戊己庚辛壬癸'),
    japaneseCounting: number2kanji,
  } satisfies Record<string, Numeral>),
)

interface List {
  levels: (XmlElement | undefined)[]
  /** Lists made from one definition count on from each other. */
  counts: (number | undefined)[]
  /** By level, where this list starts over. Each is used once. */
  restarts: Map<number, number>
}

/**
 * Makes the function that gives each paragraph, in order, its automatic number or bullet. The file does not hold these
 * as text, and yet readers cite them: 第３条.
 */
export function numberer(numbering: XmlElement | undefined): (role: ParagraphRole) => string {
  const lists = readLists(numbering)
  return ({ listId, listLevel }) => {
    const list = lists.get(listId)
    const depth = Number(listLevel ?? 0)
    const level = list?.levels[depth]
    if (!list || !level) return ''
    const { levels, counts, restarts } = list
    const start = (at: number): number => Number(value(levels[at], 'start') ?? 0)
    for (let above = 0; above < depth; above++) counts[above] ??= start(above)
    counts[depth] = restarts.get(depth) ?? (counts[depth] ?? start(depth) - 1) + 1
    counts.length = depth + 1
    restarts.delete(depth)
    if (value(level, 'numFmt') === 'bullet') return '•'
    return (value(level, 'lvlText') ?? '').replace(/%([1-9])/g, (_, place: string) => {
      const at = Number(place) - 1
      const count = counts[at] ?? start(at)
      const numeral = count >= 1 && count < 400 && !child(level, 'isLgl') && NUMERALS.get(value(levels[at], 'numFmt'))
      return numeral ? numeral(count) : String(count)
    })
  }
}

function readLists(numbering: XmlElement | undefined): Map<string | undefined, List> {
  const all = children(numbering, 'abstractNum').map((element) => ({ element, counts: [] }))
  const byId = new Map(all.map((definition) => [attribute(definition.element, 'abstractNumId'), definition]))
  const byStyle = new Map(all.map((definition) => [value(definition.element, 'styleLink') ?? '', definition]))
  const atLevel = (elements: XmlElement[], depth: number): XmlElement | undefined =>
    elements.find((element) => attribute(element, 'ilvl') === String(depth))

  const lists = new Map<string | undefined, List>()
  for (const list of children(numbering, 'num')) {
    const named = byId.get(value(list, 'abstractNumId'))
    const style = value(named?.element, 'numStyleLink')
    const definition = style ? byStyle.get(style) : named
    if (!definition) continue
    const restarts = new Map<number, number>()
    const levels = Array.from({ length: 9 }, (_, depth) => {
      const override = atLevel(children(list, 'lvlOverride'), depth)
      const restart = value(override, 'startOverride')
      if (restart) restarts.set(depth, Number(restart))
      return child(override, 'lvl') ?? atLevel(children(definition.element, 'lvl'), depth)
    })
    lists.set(attribute(list, 'numId'), { levels, counts: definition.counts, restarts })
  }
  return lists
}
