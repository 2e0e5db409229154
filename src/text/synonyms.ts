import { ProcessPool } from '../isolation/process-pool.ts'
import { normalize } from './normalize.ts'
import type * as tasks from './synonyms-build.ts'
import { queryTerms, type Term } from './tokens.ts'
import { yearSpellings } from './years.ts'

/** The same for every site, so a process loads it once, when it is first needed. */
let dictionary: Promise<string> | undefined

async function load(): Promise<string> {
  const module = new URL('./synonyms-build.ts', import.meta.url)
  const pool = new ProcessPool<typeof tasks>({ module, size: 1, memoryMb: 512, deadlineMs: 60_000 })
  try {
    return await pool.run('buildSynonyms', undefined)
  } catch (error) {
    dictionary = undefined
    throw error
  } finally {
    await pool.close()
  }
}

/** What follows `start` on its line, by bisection of the sorted lines. */
function restOfLine(lines: string, start: string): string | undefined {
  for (let [low, high] = [0, lines.length]; low < high; ) {
    const from = lines.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1
    const line = lines.slice(from, lines.indexOf('\n', from))
    if (line.startsWith(start)) return line.slice(start.length)
    if (line < start) low = from + line.length + 1
    else high = from
  }
  return undefined
}

/** The words that can safely be searched for in place of this one. */
export async function synonymsOf(word: string): Promise<Term[]> {
  const years = yearSpellings(word)
  // A number that was not asked for must stand alone: `令和7年` is not in `第2025号`.
  const asYear = (term: Term): Term =>
    /^\d+$/.test(term.word) && !normalize(word).includes(term.word)
      ? { ...term, phrases: term.phrases.slice(0, 1) }
      : term
  if (years.length > 0) return queryTerms(years.join(' ')).map(asYear)
  dictionary ??= load()
  const synonyms = restOfLine(await dictionary, `${normalize(word)}\t`)?.split('\t') ?? []
  // The words of `motor pool` must stand side by side, and an English synonym is never a part of a longer word.
  return synonyms.flatMap((synonym) =>
    queryTerms(synonym.replace(/[\s、。]/g, '-')).map(({ phrases }) => ({
      word: synonym,
      phrases: phrases.slice(0, 1),
    })),
  )
}
