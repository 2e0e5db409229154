import type { Context } from '../../context/context.ts'
import type { SearchField } from '../../storage/schema/catalog.ts'
import type { DatasetFilters } from './filters.ts'
import { findHits, type Hit } from './hits.ts'
import { splitAtParticles, wordsOf } from './words.ts'

export interface FileMatch {
  id: string
  fields: Set<SearchField>
  score: number
}

export interface DatasetMatch {
  id: string
  score: number
  lacks: string[]
  files: Map<string, FileMatch>
}

interface WordHits {
  word: string
  hits: Hit[]
}

const WEIGHTS: Record<SearchField, number> = { title: 8, tags: 4, description: 3, file: 3, summary: 2, contents: 1 }

async function hitsByWord(context: Context, q: string, filters: DatasetFilters): Promise<WordHits[]> {
  const found: WordHits[] = []
  for (const term of wordsOf(q)) {
    const hits = await findHits(context, term, filters)
    const parts = hits.length === 0 ? splitAtParticles(term) : []
    if (parts.every((part) => part.word === term.word)) found.push({ word: term.word, hits })
    else for (const part of parts) found.push({ word: part.word, hits: await findHits(context, part, filters) })
  }
  return found
}

/** A word counts once in each kind of place, more if it is rare, and more in a title the more of the title it is. */
function rank(words: WordHits[]): DatasetMatch[] {
  const matches = new Map<string, DatasetMatch>()
  const candidates = new Set(words.flatMap(({ hits }) => hits.map((hit) => hit.datasetId))).size
  for (const { word, hits } of words) {
    const rarity = Math.log(1 + candidates / new Set(hits.map((hit) => hit.datasetId)).size)
    const counted = new Set<string>()
    for (const { datasetId, resourceId, field, titleLength } of hits) {
      const match = matches.get(datasetId) ?? {
        id: datasetId,
        score: 0,
        lacks: words.map((each) => each.word),
        files: new Map(),
      }
      matches.set(datasetId, match)
      match.lacks = match.lacks.filter((lacking) => lacking !== word)
      const worth = rarity * WEIGHTS[field] * (field === 'title' ? 1 + Math.min(word.length / titleLength, 1) : 1)
      if (!counted.has(datasetId + field)) match.score += worth
      counted.add(datasetId + field)
      if (resourceId === null) continue
      const file = match.files.get(resourceId) ?? { id: resourceId, fields: new Set(), score: 0 }
      match.files.set(resourceId, file)
      file.fields.add(field)
      file.score += worth
    }
  }
  return [...matches.values()].sort(
    (a, b) => a.lacks.length - b.lacks.length || b.score - a.score || (a.id < b.id ? -1 : 1),
  )
}

/** The datasets that hold every word, best first. Where none does, those that hold some. */
export async function findDatasets(
  context: Context,
  q: string,
  filters: DatasetFilters,
): Promise<{ matches: DatasetMatch[]; partial: boolean }> {
  const ranked = rank(await hitsByWord(context, q, filters))
  const whole = ranked.filter((match) => match.lacks.length === 0)
  return whole.length > 0 ? { matches: whole, partial: false } : { matches: ranked, partial: ranked.length > 0 }
}
