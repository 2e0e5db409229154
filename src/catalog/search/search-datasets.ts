import type { DatasetHit, MatchedFile } from '../../../generated/types.ts'
import type { Context, Operation } from '../../context/context.ts'
import { pageOf } from '../../storage/paging.ts'
import { visibleDatasets, visibleResources } from '../access.ts'
import { HEADING_COLUMNS, toHeading } from '../datasets/heading.ts'
import { formatName } from '../resources/summary.ts'
import { passes } from './filters.ts'
import { type DatasetMatch, type FileMatch, findDatasets } from './find-datasets.ts'

const FILES_NAMED = 5
const DESCRIPTION_LENGTH = 200
const ACCOUNTS = [
  ['file', 'name'],
  ['contents', 'contents'],
  ['summary', 'summary'],
] as const

const accountsOf = ({ fields }: FileMatch): MatchedFile['matchedIn'] =>
  ACCOUNTS.filter(([field]) => fields.has(field)).map(([, account]) => account)

async function describe({ db, viewer, baseUrl }: Context, matches: DatasetMatch[]): Promise<DatasetHit[]> {
  if (matches.length === 0) return []
  const ids = matches.map((match) => match.id)
  const datasets = await visibleDatasets(db, viewer)
    .leftJoin('organizations', 'organizations.id', 'datasets.organizationId')
    .where('datasets.id', 'in', ids)
    .select(HEADING_COLUMNS)
    .execute()
  const resources = await visibleResources(db, viewer)
    .where('datasets.id', 'in', ids)
    .select(['resources.id', 'resources.datasetId', 'resources.name', 'versions.format'])
    .orderBy('resources.sortKey')
    .execute()

  return matches.flatMap(({ id, files, lacks }) => {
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
      ...toHeading(dataset, baseUrl),
      description: [...dataset.description.slice(0, DESCRIPTION_LENGTH * 2)].slice(0, DESCRIPTION_LENGTH).join(''),
      formats: [...new Set(own.map((resource) => formatName(resource.format)))].filter(Boolean),
      resourceCount: own.length,
      matchedFiles: matched
        .slice(0, FILES_NAMED)
        .map(({ name, file }) => ({ id: file.id, name, matchedIn: accountsOf(file) })),
      moreMatchedFiles: Math.max(matched.length - FILES_NAMED, 0),
      lacks,
    }
  })
}

export const searchDatasets: Operation<'searchDatasets'> = async ({ q = '', offset, limit, ...filters }, context) => {
  if (q.trim()) {
    const { matches, partial } = await findDatasets(context, q, filters)
    return {
      items: await describe(context, matches.slice(offset, offset + limit)),
      total: matches.length,
      partial,
      warnings: [],
    }
  }
  const { db, viewer } = context
  const latest = visibleDatasets(db, viewer)
    .where(passes(filters))
    .select('id')
    .orderBy('updatedAt', 'desc')
    .orderBy('name')
  const { items, total } = await pageOf(db, latest, { offset, limit })
  const matches = items.map(({ id }) => ({ id, score: 0, lacks: [], files: new Map() }))
  return { items: await describe(context, matches), total, partial: false, warnings: [] }
}
