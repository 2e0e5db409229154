import type { Context } from '../../../context/context.ts'
import { listOf } from '../../../storage/lists.ts'
import type { Term } from '../../../text/tokens.ts'
import { visibleResources } from '../../access.ts'
import type { FoundDatasets } from '../../search/find-datasets.ts'
import type { DatasetMatch } from '../../search/match.ts'
import { IDS_PER_DOCUMENT, passageText, type StoredDocument } from '../stored-passages.ts'
import { anyForm } from './words.ts'

/** A file whose passages are searched. Files with the same bytes share a document. */
export interface SearchedFile extends Pick<StoredDocument, 'readingId' | 'unit' | 'characters' | 'passageCount'> {
  resourceId: string
  version: number
  documentId: number
  /** Its name and its dataset's title. */
  titles: string
  /** How near it or its dataset is to the query in meaning, or 0. */
  similarity: number
}

/** More than the most passages that may be asked for, so that each can be from another file. */
const MOST_FILES = 24
const PLACES_FOR_THE_BEST = 8
const MOST_WORDS_TOGETHER = 6

function withText({ db, viewer }: Context) {
  return visibleResources(db, viewer)
    .innerJoin('documents', 'documents.readingId', 'versions.readingId')
    .where('documents.characters', '>', 0)
}

/** The IDs of the files that hold a word, best first. A dataset's second file ranks with the next dataset's first. */
function rankFiles(matches: DatasetMatch[]): string[] {
  const placed = matches.flatMap(({ files }, datasetRank) =>
    [...files.values()]
      .filter(({ fields, synonyms }) => fields.has('contents') || synonyms.length > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ id }, fileRank) => ({ id, place: datasetRank + fileRank })),
  )
  return placed.sort((a, b) => a.place - b.place).map(({ id }) => id)
}

/** The first `count` files of some datasets to have a passage with every term. Other files cost time, but no place. */
async function filesHolding(
  context: Context,
  datasets: FoundDatasets,
  terms: Term[],
  count: number,
): Promise<string[]> {
  const found: string[] = []
  for (let after: number | undefined = 0, limit = count; after !== undefined && found.length < count; limit *= 2) {
    const numbers: number[] = await passageText(context.db).rangesMatching(terms, IDS_PER_DOCUMENT, after, limit)
    if (numbers.length === 0) break
    const files = await withText(context)
      .where('documents.id', 'in', listOf(context.db, numbers))
      .select(['resources.id', 'resources.datasetId'])
      .orderBy('documents.id')
      .orderBy('resources.id')
      .execute()
    for (const { id, datasetId } of files) if (datasets.has(datasetId)) found.push(id)
    after = numbers[limit - 1]
  }
  return found.slice(0, count)
}

/** Among many files, the answer is in those that rank best, or that have the rarest of the words in one passage. */
async function mostPromising(context: Context, datasets: FoundDatasets, ranked: string[]) {
  const holding = (terms: Term[], count = MOST_FILES) => filesHolding(context, datasets, terms, count)
  const terms: Term[] = []
  for (const term of datasets.words.toSorted((a, b) => b.rarity - a.rarity).map(anyForm)) {
    if (terms.length < MOST_WORDS_TOGETHER && (await holding([term], 1)).length > 0) terms.push(term)
  }

  const first = ranked.slice(0, 2 * MOST_FILES)
  const rows = await withText(context)
    .where('resources.id', 'in', listOf(context.db, first))
    .select('resources.id')
    .execute()
  const best = first.filter((id) => rows.some((row) => row.id === id))
  const chosen = new Set(best.slice(0, PLACES_FOR_THE_BEST))
  const choose = (ids: string[]): void => {
    for (const id of ids) if (chosen.size < MOST_FILES) chosen.add(id)
  }
  for (; terms.length > 1 && chosen.size < MOST_FILES; terms.pop()) choose(await holding(terms))
  choose(best)
  if (terms.length > 0 && chosen.size < MOST_FILES) choose(await holding(terms))
  return [...chosen]
}

/** The documents to look into: a bounded number, however many matched. */
export async function chooseFiles(context: Context, datasets: FoundDatasets): Promise<SearchedFile[]> {
  const ranked = rankFiles(datasets.best(MOST_FILES).map(datasets.matchOf))
  const areFew = datasets.total <= MOST_FILES && ranked.length <= MOST_FILES
  const ids = areFew ? ranked : await mostPromising(context, datasets, ranked)
  if (ids.length === 0) return []
  const rows = await withText(context)
    .where('resources.id', 'in', listOf(context.db, ids))
    .select(['resources.id as resourceId', 'resources.name', 'resources.datasetId', 'datasets.title'])
    .select(['versions.number as version', 'documents.id as documentId', 'documents.readingId', 'documents.unit'])
    .select(['documents.characters', 'documents.passageCount'])
    .execute()
  const { near } = datasets
  return rows
    .sort((a, b) => ids.indexOf(a.resourceId) - ids.indexOf(b.resourceId))
    .map(({ name, title, datasetId, ...file }) => {
      const isOwn = (each: (typeof near)[number]) =>
        each.resourceId === file.resourceId || (each.resourceId === null && each.datasetId === datasetId)
      return { ...file, titles: `${name}\t${title}`, similarity: near.find(isOwn)?.similarity ?? 0 }
    })
}
