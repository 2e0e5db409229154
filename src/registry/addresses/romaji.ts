import { toKatakana, toRomaji } from 'wanakana'

/** Kanji whose reading starts with a vowel, which does not lengthen the one before it. */
const VOWEL_WORDS = { 内: 'ウチ', 上: 'ウエ', 浦: 'ウラ', 海: 'ウミ', 岡: 'オカ' }

/**
 * Hepburn without long vowels, as on road signs: トウキョウ is `tokyo`. Digits stay, and other characters too.
 * `written` is the name that the kana spell, which tells that マルノウチ (丸の内) is `marunouchi`.
 */
export function romanise(kana: string, written = ''): string {
  const words = Object.entries(VOWEL_WORDS).filter(([kanji]) => written.includes(kanji))
  const plain = kana.normalize('NFKC')
  const parts = words.length === 0 ? [plain] : toKatakana(plain, { passRomaji: true }).split(startOfAny(words))
  return parts.map(romaniseWord).join('')
}

// 河内 is コウチ, and 町 is チョウ.
const startOfAny = (words: string[][]): RegExp =>
  new RegExp(`(?=${words.map(([, reading]) => reading).join('|')})(?!ウチ[ョヨ]ウ)(?<!コ(?=ウチ))`)

function romaniseWord(kana: string): string {
  const spelled = kana
    .replaceAll('ー', '')
    // Older registers write small kana at full size, as in サルガクチヨウ.
    .replace(/([チジ])ヨウ/g, '$1ョウ')
  return toRomaji(spelled).toLowerCase().replaceAll("'", '').replace(/o[ou]/g, 'o').replaceAll('uu', 'u')
}

/** Lower-case Latin letters and digits joined by hyphens. Empty when the text has none. */
export function slugOf(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}|['’]/gu, '')
  return (plain.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-')
}

const KANA_ONLY = /^[\p{Script=Hiragana}\p{Script=Katakana}ー・\d\s]+$/u

/** `marunouchi-1`, from a town's romaji, else its kana, else a name written in kana. */
export function townSlug(town: { name: string; kana?: string | null; romaji?: string | null }): string | undefined {
  if (town.romaji) return slugOf(town.romaji) || undefined
  const kana = (town.kana || town.name).normalize('NFKC')
  if (!KANA_ONLY.test(kana)) return undefined
  const bare = /^(大字|字)/.test(town.name) ? kana.replace(/^(オオアザ|アザ)/, '') : kana
  return slugOf(romanise(bare.replace(/(\d+)チ[ョヨ]ウメ/, ' $1 '), town.name)) || undefined
}
