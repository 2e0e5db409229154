import { hash } from 'node:crypto'
import { sql } from 'kysely'
import type { TableProfile } from '../../../generated/types.ts'
import type { Viewer } from '../../context/viewer.ts'
import type { Database } from '../../storage/database.ts'
import type { VectorTable } from '../../storage/schema/meaning.ts'
import { walk } from '../../storage/walk.ts'
import { visibleDatasets, visibleResources } from '../access.ts'
import { sampleDocument } from '../descriptions/sample.ts'
import { storedDocument } from '../documents/stored-passages.ts'

/** A dataset or a file, as something to embed. */
export interface Subject extends Pick<VectorTable, 'datasetId' | 'resourceId' | 'version'> {
  id: string
  readingId: string | null
  /** Its names and descriptions, most telling first. */
  heading: (string | null)[]
  /** What its stored vector was made from, if it has one. */
  storedBasis: string | null
}

/** The datasets and current files that a viewer can see: all of them, or those with these IDs. */
export async function* subjects(db: Database, viewer: Viewer, ids?: string[]): AsyncGenerator<Subject> {
  const among = (column: string) => (ids ? sql<boolean>`${sql.ref(column)} in (${sql.join(ids)})` : sql<boolean>`true`)
  const tags = sql<
    string | null
  >`(select string_agg(name, ', ' order by name) from "datasetTags" where "datasetId" = datasets.id)`
  // A linked file has no vector of its own, so its name counts for its dataset.
  const links = sql<string | null>`(select substr(string_agg(name, ', ' order by "sortKey"), 1, 1000) from resources
    where "datasetId" = datasets.id and state = 'active' and "currentVersion" is null and url is not null)`
  const datasets = visibleDatasets(db, viewer)
    .leftJoin('vectors', 'vectors.ownerId', 'datasets.id')
    .where(among('datasets.id'))
    .select(['datasets.id', 'title', 'description', tags.as('tags'), links.as('links'), 'basis as storedBasis'])
  for await (const { id, title, tags, description, links, storedBasis } of walk(datasets, 'datasets.id')) {
    const heading = [title, tags, description, links]
    yield { id, datasetId: id, resourceId: null, version: null, readingId: null, heading, storedBasis }
  }

  // Only a version's own description, so that nothing of another version outlasts it here.
  const files = visibleResources(db, viewer)
    .leftJoin('descriptions', (join) =>
      join.onRef('descriptions.resourceId', '=', 'resources.id').onRef('descriptions.version', '=', 'versions.number'),
    )
    .leftJoin('vectors', 'vectors.ownerId', 'resources.id')
    .where(among('resources.id'))
    .select(['resources.id', 'resources.datasetId', 'versions.number as version', 'versions.readingId'])
    .select(['resources.path', 'resources.name', 'resources.description', 'descriptions.text', 'basis as storedBasis'])
  for await (const { path, name, description, text, ...file } of walk(files, 'resources.id')) {
    yield { ...file, resourceId: file.id, heading: [path.endsWith(name) ? path : name, description, text] }
  }
}

/** Changes whenever the vector would. */
export const basisOf = ({ version, readingId, heading }: Subject, space: string): string =>
  hash('sha1', JSON.stringify([space, version, readingId, heading]), 'base64')

async function contentsOf(db: Database, readingId: string, room: number): Promise<string> {
  const document = await storedDocument(db, readingId)
  if (document?.characters) return (await sampleDocument(db, document, room)).text
  const reading = await db.selectFrom('readings').select('tables').where('id', '=', readingId).executeTakeFirst()
  const columns = (JSON.parse(reading?.tables ?? '[]') as TableProfile[]).flatMap((table) => table.columns)
  const values = columns.flatMap(({ frequentValues = [] }) => frequentValues.map(({ value }) => value))
  return [...columns.map(({ name }) => name), ...values].join(', ')
}

/** The text that stands for a subject, in at most `room` characters. */
export async function textOf(db: Database, { heading, readingId }: Subject, room: number): Promise<string> {
  const text = [...heading, readingId && (await contentsOf(db, readingId, room))].filter(Boolean).join('\n')
  return [...text.slice(0, room * 2)].slice(0, room).join('')
}
