import type { PassageHit } from '../../../../generated/types.ts'
import type { Context, Operation } from '../../../context/context.ts'
import { tokensOf } from '../../../documents/matching.ts'
import { listOf } from '../../../storage/lists.ts'
import { findVersion } from '../../resources/find-version.ts'
import type { QueryWord } from '../../search/match.ts'
import { writeCursor } from '../cursor.ts'
import { documentOf, passageRows, type StoredPassage, toPassage } from '../stored-passages.ts'
import { excerpt, LEAST_EXCERPT, longestAllowed } from './excerpts.ts'
import type { SearchedFile } from './files.ts'
import { matchingFiles, oneFile } from './scope.ts'
import { scorePassage } from './score.ts'
import { type Shortlist, shortlist } from './shortlist.ts'
import { formsIn, worthOf } from './words.ts'

interface Ranked {
  file: SearchedFile
  passage: StoredPassage
  score: number
}

const TITLE_WEIGHT = 0.3
const MEANING_WEIGHT = 0.5

/** Best first. A passage gains from a file whose title has the words, or which is near the query in meaning. */
async function rank({ db }: Context, files: SearchedFile[], { ids, words }: Shortlist): Promise<Ranked[]> {
  if (ids.length === 0) return []
  const rows = await passageRows(db).where('id', 'in', listOf(db, ids)).execute()
  const scored = rows.map((row) => {
    const passage = toPassage(row)
    return { documentId: documentOf(row.id), passage, score: scorePassage(passage, words) }
  })
  const ranked = files.flatMap((file) => {
    const bonus = TITLE_WEIGHT * worthOf(tokensOf(file.titles), words)
    return scored
      .filter(({ documentId }) => documentId === file.documentId)
      .map(({ passage, score }) => ({ file, passage, score: (score + bonus) * (1 + MEANING_WEIGHT * file.similarity) }))
  })
  return ranked.sort((a, b) => b.score - a.score)
}

function takeBest(ranked: Ranked[], count: number, perFile: number): Ranked[] {
  const best: Ranked[] = []
  for (const each of ranked) {
    if (best.length < count && best.filter(({ file }) => file === each.file).length < perFile) best.push(each)
  }
  return best
}

async function toHit(
  context: Context,
  { file, passage }: Ranked,
  words: QueryWord[],
  length: number,
): Promise<PassageHit> {
  const { source } = await findVersion(context, { id: file.resourceId, version: file.version })
  const { offset, ...block } = passage
  const { unit } = file
  const page = unit === 'page' || unit === 'slide' ? block.position : null
  const whole = block.text.trim()
  const text = excerpt(whole, words, length)
  return {
    source: unit === 'page' ? { ...source, fileUrl: `${source.fileUrl}#page=${page}` } : source,
    unit,
    ...block,
    text,
    truncated: text !== whole,
    matched: formsIn(tokensOf(whole), words),
    cursor: writeCursor(file.resourceId, file, page === null ? { offset } : { from: page }),
  }
}

export const searchPassages: Operation<'searchPassages'> = async (input, context) => {
  const { q, k, per_resource: perFile, max_chars: budget, resource, version, ...filters } = input
  const { files, words, partial, warnings } = resource
    ? await oneFile(context, { id: resource, version }, q, filters.semantic)
    : await matchingFiles(context, q, filters)
  if (files.length === 0) return { items: [], more: false, partial: false, warnings }

  const listed = await shortlist(context.db, files, words)
  const ranked = await rank(context, files, listed)
  const best = takeBest(ranked, Math.min(k, Math.ceil(budget / LEAST_EXCERPT)), resource ? k : perFile)
  const length = longestAllowed(
    best.map(({ passage }) => passage.text.trim().length),
    budget,
  )
  return {
    items: await Promise.all(best.map((each) => toHit(context, each, listed.words, length))),
    more: listed.more || ranked.length > best.length,
    partial,
    warnings,
  }
}
