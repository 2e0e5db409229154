import { BadRequest } from '../../../generated/problems.ts'
import { normalize } from '../../text/normalize.ts'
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
    `(?<=^|${KANA})何\\p{Script=Han}?`,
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

/** `東京都の人口は何人ですか` as `東京都` and `人口`, for when nothing holds it whole. */
function withoutGrammar(term: Term): Term[] {
  const parts = wordsOf(term.word.split(GRAMMAR).join(' '))
  return parts.length > 0 ? parts : [term]
}

/** Each word with the forms of it that `find` finds. One that is found nowhere is taken apart. */
export async function findWords<Form>(
  terms: Term[],
  find: (term: Term) => Promise<Form[]>,
): Promise<{ term: Term; forms: Form[] }[]> {
  const found = new Map<string, { term: Term; forms: Form[] }>()
  for (const whole of terms) {
    const forms = await find(whole)
    for (const term of forms.length > 0 ? [whole] : withoutGrammar(whole)) {
      found.set(term.word, { term, forms: term.word === whole.word ? forms : await find(term) })
    }
    refuseTooMany(found.size)
  }
  return [...found.values()]
}
