import type { Database } from '../../../storage/database.ts'
import type { QueryWord } from '../../search/match.ts'
import { documentOf, IDS_PER_DOCUMENT, passageText } from '../stored-passages.ts'
import type { SearchedFile } from './files.ts'
import { anyForm } from './words.ts'

export interface Shortlist {
  ids: number[]
  /** With their rarity among the passages of the files searched, which the viewer can all see. */
  words: QueryWord[]
  /** Whether matching passages were left off. */
  more: boolean
}

/** How many passages with one word are listed, over all the files. */
const MOST_LISTED = 3000
/** How many are read and scored. */
const MOST_READ = 100

/** How many of a document's passages hold a word. A list that was cut stands for the share of the text that it covers. */
function estimate(ids: number[], limit: number, documents: Map<number, SearchedFile>): number {
  const last = ids[limit - 1]
  const file = last === undefined ? undefined : documents.get(documentOf(last))
  if (last === undefined || !file) return ids.length
  return Math.min(Math.max(limit, (limit * file.characters) / (last % IDS_PER_DOCUMENT)), file.passageCount)
}

/** The best passages, with each document's later ones set back a little, so that one long file cannot take every place. */
function takeBest(worths: Map<number, number>): number[] {
  const taken = new Map<number, number>()
  const ranked = [...worths]
    .sort(([idA, a], [idB, b]) => b - a || idA - idB)
    .flatMap(([id, worth]) => {
      const before = taken.get(documentOf(id)) ?? 0
      taken.set(documentOf(id), before + 1)
      return before < MOST_READ ? { id, priority: worth / (1 + before / 20) } : []
    })
  return ranked
    .sort((a, b) => b.priority - a.priority)
    .slice(0, MOST_READ)
    .map(({ id }) => id)
}

/** The passages that are worth reading, judged from the index alone by the words that they hold. */
export async function shortlist(db: Database, files: SearchedFile[], asked: QueryWord[]): Promise<Shortlist> {
  const documents = new Map(files.map((file) => [file.documentId, file]))
  const ranges = { width: IDS_PER_DOCUMENT, numbers: [...documents.keys()] }
  const limit = Math.ceil(MOST_LISTED / documents.size)
  const total = [...documents.values()].reduce((sum, file) => sum + file.passageCount, 0)

  const worths = new Map<number, number>()
  const words: QueryWord[] = []
  let wasCut = false
  for (const word of asked) {
    const lists = await passageText(db).firstInEach([anyForm(word)], ranges, limit)
    const holding = lists.reduce((sum, ids) => sum + estimate(ids, limit, documents), 0)
    if (holding === 0) continue
    const rarity = Math.log(1 + (total - holding + 0.5) / (holding + 0.5))
    words.push({ ...word, rarity })
    for (const id of lists.flat()) worths.set(id, (worths.get(id) ?? 0) + rarity)
    wasCut ||= lists.some((ids) => ids.length === limit)
  }
  // Common words may first meet past the end of their lists.
  if (wasCut && words.length > 1) {
    const whole = words.reduce((sum, { rarity }) => sum + rarity, 0)
    for (const id of (await passageText(db).firstInEach(words.map(anyForm), ranges, limit)).flat())
      worths.set(id, whole)
  }
  return { ids: takeBest(worths), words, more: worths.size > MOST_READ }
}
