import type { Context } from '../../../context/context.ts'
import { listOf } from '../../../storage/lists.ts'
import { visibleResources } from '../../access.ts'
import type { DatasetMatch } from '../../search/find-datasets.ts'
import type { QueryWord } from '../../search/match.ts'
import { IDS_PER_DOCUMENT, passageText } from '../stored-passages.ts'
import { anyForm } from './words.ts'

/** A file whose passages are searched. Files with the same bytes share a document. */
export interface SearchedFile {
  resourceId: string
  version: number
  documentId: number
  characters: number
  passageCount: number
  /** Its name and its dataset's title. */
  titles: string
  similarity: number
}

/** More than the most passages that may be asked for, so that each can be from another file. */
const MOST_FILES = 24
const PLACES_FOR_THE_BEST = 8
const MOST_WORDS_TOGETHER = 6

/** The IDs of the files that matched, best first. A dataset's second file ranks with the next dataset's first. */
function rankFiles(matches: DatasetMatch[]): Map<string, number> {
  const placed = matches.flatMap(({ files }, datasetRank) =>
    [...files.values()]
      .sort((a, b) => b.score - a.score)
      .map(({ id, similarity = 0 }, fileRank) => ({ id, similarity, place: datasetRank + fileRank })),
  )
  return new Map(placed.sort((a, b) => a.place - b.place).map(({ id, similarity }) => [id, similarity]))
}

function withText({ db, viewer }: Context, resourceIds: string[]) {
  return visibleResources(db, viewer)
    .innerJoin('documents', 'documents.readingId', 'versions.readingId')
    .where('resources.id', 'in', listOf(db, resourceIds))
    .where('documents.characters', '>', 0)
}

/** Among many files, those that hold the words in one passage, or else the rarest of the words, have the answer. */
async function mostPromising(context: Context, ranked: string[], words: QueryWord[]): Promise<string[]> {
  const rows = await withText(context, ranked).select(['resources.id', 'documents.id as documentId']).execute()
  const documents = new Map(rows.map(({ id, documentId }) => [id, documentId]))
  const files = ranked.filter((id) => documents.has(id))
  const chosen = new Set(files.slice(0, PLACES_FOR_THE_BEST))

  const ranges = { width: IDS_PER_DOCUMENT, numbers: [...documents.values()] }
  const terms = words
    .toSorted((a, b) => b.rarity - a.rarity)
    .slice(0, MOST_WORDS_TOGETHER)
    .map(anyForm)
  for (; files.length > MOST_FILES && chosen.size < MOST_FILES && terms.length > 1; terms.pop()) {
    const together = new Set(await passageText(context.db).rangesMatching(terms, ranges, MOST_FILES))
    for (const id of files) if (together.has(documents.get(id) ?? 0)) chosen.add(id)
  }
  return [...new Set([...chosen, ...files])]
}

/** The documents to look into, and whether others matched too. */
export async function chooseFiles(
  context: Context,
  matches: DatasetMatch[],
  words: QueryWord[],
): Promise<{ files: SearchedFile[]; more: boolean }> {
  const similarities = rankFiles(matches)
  const ranked = [...similarities.keys()]
  const ids = ranked.length > MOST_FILES ? await mostPromising(context, ranked, words) : ranked
  const rows = await withText(context, ids.slice(0, MOST_FILES))
    .select(['resources.id as resourceId', 'versions.number as version', 'resources.name', 'datasets.title'])
    .select(['documents.id as documentId', 'documents.characters', 'documents.passageCount'])
    .orderBy('datasets.name')
    .orderBy('resources.sortKey')
    .execute()
  const files = rows.map(({ name, title, ...row }) => ({
    ...row,
    titles: `${name}\t${title}`,
    similarity: similarities.get(row.resourceId) ?? 0,
  }))
  return { files, more: ids.length > MOST_FILES }
}
