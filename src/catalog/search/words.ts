import { BadRequest } from '../../../generated/problems.ts'
import { partsOf } from '../../text/compounds.ts'
import { normalize } from '../../text/normalize.ts'
import { synonymsOf } from '../../text/synonyms.ts'
import { queryTerms, type Term } from '../../text/tokens.ts'

const MOST_WORDS = 32

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/))

const FILLER = setOf(`a an and are at be by can did do does for from had has have how i in is many me much of on or
  should that the there this to was were what when where which why with`)

const KANA = '\\p{Script=Hiragana}'
const OTHER = '\\P{Script=Hiragana}'
const PARTICLES =
  'について|における|に関する|に対する|として|による|から|まで|など|ごと|する|した|され[るた]|ときの?|ため|いつ|どこ|どの|どれ|どんな|[くぐ]らい|[のはがとでにやへもな]'

/** Hiragana is taken for grammar only by where it stands, since it also spells にかほ市, はしか and 障がい者. */
const GRAMMAR = new RegExp(
  [
    'を',
    '^(?:どのよう[なに]|どんな)',
    '(?:教えて|知りたい).*',
    // The end of a sentence, and what a question asks for.
    `(?<=${OTHER})${KANA}*(?:[すん]か|たか|ます|です|たい)[?？]?$`,
    `(?<=^|${KANA})何\\p{Script=Han}?(?:ある|いる)?`,
    `(?<=${OTHER})(?:${PARTICLES}){1,4}(?=${OTHER}|$)`,
    // Next to a word in hiragana.
    `(?<=${KANA}{2})[のは](?=${OTHER})|(?<=${OTHER})の(?=${KANA}{2})`,
  ].join('|'),
  'u',
)

function refuseTooMany(words: number): void {
  if (words > MOST_WORDS) throw new BadRequest(`q has over ${MOST_WORDS} words. Give the few that matter.`)
}

/** The words of a query, less the English ones that every text has. */
export function wordsOf(query: string): Term[] {
  const terms = queryTerms(query)
  const telling = terms.filter(({ word }) => !FILLER.has(normalize(word)))
  refuseTooMany(telling.length)
  return telling.length > 0 ? telling : terms
}

type Cut = (word: string) => string[]

/** `東京都の人口は何人ですか` as `東京都` and `人口`. */
const atGrammar: Cut = (word) => word.split(GRAMMAR)

/** Each is tried on what the last left, and may change the sense a little more. */
const LOOSER_CUTS: Cut[] = [
  // A year from what follows it, and then the endings of verbs and adjectives.
  (word) => word.split(/(?<=[\d０-９元]年度?)(?!度)/u),
  (word) => (word.length > 4 ? word.split(/\p{Script=Hiragana}+/u) : []),
  partsOf,
]

/** A word, and what was found of it and of the other forms of it. */
interface Found<Form> {
  term: Term
  forms: Form[]
}

/**
 * Looks for each word, and if `isLoose` for its synonyms. `find` is given a word's forms, itself first, and gives those
 * that it finds. A word that is found in no form is taken apart.
 */
export async function findWords<Form>(
  terms: Term[],
  isLoose: boolean,
  find: (forms: [Term, ...Term[]]) => Promise<Form[]>,
): Promise<Found<Form>[]> {
  const found = new Map<string, Found<Form>>()
  async function add(term: Term, cuts: Cut[]): Promise<void> {
    const forms = await find([term, ...(isLoose ? await synonymsOf(term.word) : [])])
    for (const [index, cut] of forms.length > 0 ? [] : cuts.entries()) {
      const parts = wordsOf(cut(term.word).join(' '))
      if (parts.length === 0 || parts[0]?.word === term.word) continue
      for (const part of parts) await add(part, cuts.slice(index + 1))
      return
    }
    refuseTooMany(found.set(term.word, { term, forms }).size)
  }
  for (const term of terms) await add(term, isLoose ? [atGrammar, ...LOOSER_CUTS] : [atGrammar])
  return [...found.values()]
}
