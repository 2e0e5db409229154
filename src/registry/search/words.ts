import { type Phrase, queryTerms, type Term, tokenize } from '../../text/tokens.ts'
import { addressSearchText, romanise } from '../addresses/index.ts'
import { distinct } from '../lists.ts'

const HIRAGANA = /[ぁ-ゖ]/g
const KANA_WORD = /^[ぁ-ゖァ-ヺー・]{2,}$/
const HAS_KANA = /[ぁ-ゖァ-ヺ]/
const KANJI = /\p{Script=Han}/u
const ACCENTS = /[\u0300-\u036f]/g
const ASCII_LETTER = /[a-z]/i
const ROMAJI_WORD = /^[a-z]{3,}$/

/** Keeps a phrase from running on from one text into the next. */
export const BREAK = '§'

const toKatakana = (text: string): string =>
  text.replace(HIRAGANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))

/** One spelling for what is indexed and what is asked: either kana, either numerals, and any form of an address. */
export const searchText = (text: string): string => toKatakana(addressSearchText(text))

/** One spelling for Tōkyō, Toukyou and Tokyo, and for Shimbashi and Shinbashi. */
export const foldRomaji = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(ACCENTS, '')
    .toLowerCase()
    .replace(/o[ou]/g, 'o')
    .replaceAll('uu', 'u')
    .replace(/m(?=[bmp])/g, 'n')

/** A number ends its word, so that a search for 2-1 can tell it from 2-10. */
export const addressTokens = (address: string): string[] =>
  tokenize(searchText(address).replace(/(?<=\d)(?=[^\d-])/g, ' '))

export function nameTokens(name: string): string[] {
  // Reading a name as an address can drop a character that a search for part of the name needs.
  const spellings = [searchText(name), toKatakana(name.normalize('NFKC'))].map((text) => text.toLowerCase())
  const latin = HAS_KANA.test(name) ? romanise(name) : name
  if (!KANJI.test(name) && ASCII_LETTER.test(latin)) spellings.push(foldRomaji(latin))
  return distinct(spellings).flatMap((text) => [...tokenize(text), BREAK])
}

const phrasesOf = (text: string): Phrase[] => queryTerms(text).flatMap((term) => term.phrases)

function phrasesFor(word: string): Phrase[] {
  const spelled = searchText(word)
  const isAddress = /\d$/.test(spelled) && /\d-\d|丁目|\d番/.test(word.normalize('NFKC').replace(/[‐―−ー]/g, '-'))
  if (isAddress && KANJI.test(spelled)) return [{ tokens: addressTokens(word), prefix: false }]

  const phrases = [...(spelled.includes(' ') ? [{ tokens: tokenize(spelled), prefix: false }] : phrasesOf(spelled))]
  phrases.push(...phrasesOf(toKatakana(word.normalize('NFKC'))))
  // A name romanised from kana is one long word, so romaji match the start of a word.
  const romaji = foldRomaji(KANA_WORD.test(word.normalize('NFKC')) ? romanise(word) : word)
  if (ROMAJI_WORD.test(romaji)) {
    const stems = tokenize(romaji)
    if (stems.join(' ') !== romaji) phrases.push({ tokens: stems, prefix: false })
    phrases.push({ tokens: [romaji], prefix: romaji.length > 3 })
  }
  return [...new Map(phrases.map((phrase) => [JSON.stringify(phrase), phrase])).values()]
}

/** The words of a query, each in all the forms in which it may have been indexed. */
export function searchTerms(query: string): Term[] {
  const terms = queryTerms(query).map(({ word }) => ({ word, phrases: phrasesFor(word) }))
  return terms.filter(({ phrases }) => phrases.length > 0)
}
