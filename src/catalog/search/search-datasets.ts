import type { Expression } from 'kysely'
import type { DatasetHit, MatchedFile } from '../../../generated/types.ts'
import type { Context, Operation } from '../../context/context.ts'
import { listOf } from '../../storage/lists.ts'
import { listedResources, visibleDatasets } from '../access.ts'
import { HEADING_COLUMNS, toHeading } from '../datasets/heading.ts'
import { preparedRows } from '../prepared.ts'
import { formatName } from '../resources/summary.ts'
import { EVERY_FACET } from './facets.ts'
import type { DatasetMatch, FileMatch } from './match.ts'
import { type SortKey, selectDatasets } from './select-datasets.ts'

const FILES_NAMED = 5
const DESCRIPTION_LENGTH = 200
const MOST_FACET_VALUES = 50
const ORDERS = {
  relevance: [{ by: 'relevance', direction: 'desc' }],
  updated: [{ by: 'updatedAt', direction: 'desc' }],
  name: [{ by: 'name', direction: 'asc' }],
  title: [{ by: 'title', direction: 'asc' }],
} satisfies Record<string, SortKey[]>
const ACCOUNTS = [
  ['file', 'name'],
  ['contents', 'contents'],
  ['summary', 'summary'],
] as const

const rounded = (similarity: number): number => Math.round(similarity * 1000) / 1000

function toMatchedFile(name: string, { id, fields, synonyms, similarity }: FileMatch): MatchedFile {
  const file: MatchedFile = { id, name, matchedIn: ACCOUNTS.filter(([field]) => fields.has(field)).map(([, as]) => as) }
  if (synonyms.length > 0) {
    file.matchedIn.push('synonym')
    file.synonyms = synonyms
  }
  if (similarity !== undefined) {
    file.matchedIn.push('meaning')
    file.similarity = rounded(similarity)
  }
  return file
}

const datasetsOf = preparedRows((db, viewer, ids: Expression<string[]>) =>
  visibleDatasets(db, viewer)
    .leftJoin('organizations', 'organizations.id', 'datasets.organizationId')
    .where('datasets.id', 'in', listOf(db, ids))
    .select(HEADING_COLUMNS),
)

const resourcesOf = preparedRows((db, viewer, ids: Expression<string[]>) =>
  listedResources(db, viewer)
    .where('datasets.id', 'in', listOf(db, ids))
    .select(['resources.id', 'resources.datasetId', 'resources.name'])
    .select((eb) => eb.fn.coalesce('versions.format', 'resources.format').as('format'))
    .orderBy('resources.sortKey'),
)

async function describe(context: Context, matches: DatasetMatch[]): Promise<DatasetHit[]> {
  if (matches.length === 0) return []
  const ids = matches.map((match) => match.id)
  const [datasets, resources] = await Promise.all([datasetsOf(context, ids), resourcesOf(context, ids)])

  return matches.flatMap(({ id, files, lacks, synonyms, near: [nearest] }) => {
    const dataset = datasets.find((row) => row.id === id)
    if (!dataset) return []
    const own = resources.filter((resource) => resource.datasetId === id)
    const matched = own
      .flatMap(({ id, name }) => {
        const file = files.get(id)
        return file ? { name, file } : []
      })
      .sort((a, b) => b.file.score - a.file.score)
    return {
      ...toHeading(dataset, context.baseUrl),
      description: [...dataset.description.slice(0, DESCRIPTION_LENGTH * 2)].slice(0, DESCRIPTION_LENGTH).join(''),
      formats: [...new Set(own.map((resource) => formatName(resource.format ?? '')))].filter(Boolean),
      resourceCount: own.length,
      matchedFiles: matched.slice(0, FILES_NAMED).map(({ name, file }) => toMatchedFile(name, file)),
      moreMatchedFiles: Math.max(matched.length - FILES_NAMED, 0),
      lacks,
      synonyms,
      ...(nearest && { similarity: rounded(nearest.similarity) }),
    }
  })
}

export const searchDatasets: Operation<'searchDatasets'> = async (input, context) => {
  const { sort = 'relevance', facets: isCounted, ...query } = input
  const counted = isCounted ? { facets: EVERY_FACET, facetLimit: MOST_FACET_VALUES } : {}
  const { ids, matchOf, facets, ...found } = await selectDatasets(context, {
    ...query,
    ...counted,
    order: ORDERS[sort],
  })
  return { items: await describe(context, ids.map(matchOf)), ...found, ...(isCounted && { facets }) }
}
