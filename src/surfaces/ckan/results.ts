import { datasetHeadings } from '../../catalog/portal/datasets.ts'
import type { Fields } from '../../catalog/portal/entry.ts'
import { WrittenDatasets } from '../../catalog/portal/written.ts'
import type { Context } from '../../context/context.ts'
import { isFields, itemsOf } from '../../ingest/harvest/values.ts'
import { jsonOf } from '../json-stream.ts'
import { toPackage } from './package.ts'

export const packages = new WrittenDatasets('ckan', toPackage)

const HEADING_FIELDS = ['id', 'name', 'title', 'metadata_created', 'metadata_modified']

/** `fl` chooses from CKAN's index, which has names in place of objects, and a list for each field of the resources. */
function indexed(whole: Fields): Fields {
  const each = (list: unknown, field: string): unknown[] =>
    itemsOf(list).map((one) => (isFields(one) ? one[field] : one))
  const ofResources = ['name', 'description', 'format', 'url'].map((field) => [
    `res_${field}`,
    each(whole.resources, field),
  ])
  const extras = itemsOf(whole.extras)
    .filter(isFields)
    .map(({ key, value }) => [`extras_${key}`, value])
  return {
    ...whole,
    ...Object.fromEntries([...ofResources, ...extras]),
    organization: each(whole.organization, 'name')[0],
    groups: each(whole.groups, 'name'),
    tags: each(whole.tags, 'name'),
    capacity: whole.private ? 'private' : 'public',
    dataset_type: whole.type,
  }
}

/** Gives the datasets with these IDs, a few at a time, whole or with only some fields. */
export async function* packagesOf(context: Context, ids: string[], fields: string[] = []): AsyncGenerator<Buffer[]> {
  if (fields.length === 0) return yield* packages.some(context, ids)
  const chosen = (all: Fields): Buffer =>
    jsonOf(Object.fromEntries(fields.map((field) => [field.replace(/^extras_/, ''), all[field]])))
  if (fields.every((field) => HEADING_FIELDS.includes(field))) {
    const headings = await datasetHeadings(context, ids)
    return yield headings.map((row) =>
      chosen({ ...row, metadata_created: row.createdAt, metadata_modified: row.updatedAt }),
    )
  }
  for await (const batch of packages.some(context, ids))
    yield batch.map((json) => chosen(indexed(JSON.parse(String(json)))))
}
