import type { Operation } from '../../context/context.ts'
import { contains } from '../../storage/dialect.ts'
import { pageOf } from '../../storage/paging.ts'
import { slugOf } from '../../text/slug.ts'
import { heldBy } from '../access.ts'
import { requireUser } from '../rights.ts'
import { HEADING_COLUMNS, toHeading } from './heading.ts'

const STATES = {
  draft: { 'datasets.state': 'active', 'datasets.draft': 1 },
  published: { 'datasets.state': 'active', 'datasets.draft': 0 },
  deleted: { 'datasets.state': 'withdrawn' },
} as const

export const listManagedDatasets: Operation<'listManagedDatasets'> = async (input, { db, viewer, baseUrl }) => {
  requireUser(viewer)
  const { q = '', organization, state, importKey } = input
  const datasets = db
    .selectFrom('datasets')
    .leftJoin('organizations', 'organizations.id', 'datasets.organizationId')
    .where(heldBy(viewer, 'editor'))
    .where((eb) => eb.or([contains('datasets.name', q.toLowerCase()), contains('datasets.title', q)]))
    .where((eb) => eb.and({ ...(state && STATES[state]), 'organizations.name': organization && slugOf(organization) }))
    .where((eb) => eb.and({ 'datasets.origin': importKey }))
    .select([...HEADING_COLUMNS, 'datasets.state', 'datasets.draft', 'datasets.packageHash'])
    .orderBy('datasets.updatedAt', 'desc')
    .orderBy('datasets.name')
  const { items, total } = await pageOf(db, datasets, input)
  return {
    items: items.map((row) => {
      const { description: _description, url: _url, ...heading } = toHeading(row, baseUrl)
      const state = row.state === 'withdrawn' ? 'deleted' : row.draft ? 'draft' : 'published'
      return { ...heading, state, packageHash: row.packageHash }
    }),
    total,
  }
}
