import type { Context } from '../../../context/context.ts'
import { type DatasetQuery, findDatasets } from '../../search/find-datasets.ts'
import type { QueryWord } from '../../search/match.ts'
import { findWords, wordsOf } from '../../search/words.ts'
import { findDocument } from '../find-document.ts'
import { IDS_PER_DOCUMENT, passageText } from '../stored-passages.ts'
import { chooseFiles, type SearchedFile } from './files.ts'

/** Where to look for passages, and for which words. */
export interface Scope {
  files: SearchedFile[]
  words: QueryWord[]
  partial: boolean
  warnings: string[]
}

export async function matchingFiles(context: Context, q: string, query: DatasetQuery): Promise<Scope> {
  const datasets = await findDatasets(context, q, { ...query, documents: true })
  return { ...datasets, files: await chooseFiles(context, datasets) }
}

export async function oneFile(
  context: Context,
  address: { id: string; version?: number },
  q: string,
  withSynonyms: boolean,
): Promise<Scope> {
  const { source, document } = await findDocument(context, address)
  const range = { width: IDS_PER_DOCUMENT, numbers: [document.id] }
  const found = await findWords(wordsOf(q), withSynonyms, async (asked) => {
    const forms = []
    for (const form of asked) {
      if ((await passageText(context.db).firstInEach([form], range, 1)).flat().length > 0) forms.push(form)
    }
    return forms
  })
  const { resourceId, version } = source
  return {
    files: [{ ...document, resourceId, version, documentId: document.id, titles: '', similarity: 0 }],
    words: found.map(({ term, forms }) => ({ term, synonyms: forms.filter((form) => form !== term), rarity: 1 })),
    partial: found.some(({ term, forms }) => forms[0] !== term),
    warnings: [],
  }
}
