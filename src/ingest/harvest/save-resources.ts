import { posix } from 'node:path'
import { unescape as percentDecode } from 'node:querystring'
import type { Author } from '../../catalog/editing.ts'
import type { EntryResource } from '../../catalog/portal/entry.ts'
import {
  createResources,
  detailsOf,
  type ResourceDetails,
  saveResource,
} from '../../catalog/resources/save-resource.ts'
import { setState } from '../../catalog/take-back/withdraw.ts'
import { listOf } from '../../storage/lists.ts'
import { changedAtSource } from './changes.ts'
import { readers, type SourceRecord } from './record.ts'
import { derivedUuid, textOf, uuidOf } from './values.ts'
import { wasWithdrawnByHarvest } from './withdrawals.ts'

const LONGEST_STEM = 100
/** Few enough that each size of statement stays prepared. */
const ROWS_AT_ONCE = 25

/** The last part of its URL, numbered if the dataset has a file of that name. */
function freePath({ url, format }: EntryResource, taken: Set<string>): string {
  const last = percentDecode(posix.basename(URL.parse(url ?? '')?.pathname ?? ''))
  const { name, ext } = posix.parse(last.normalize('NFC').replace(/[\p{Cc}/\\]|^\.+/gu, '_') || 'file')
  const stem = [...name].slice(0, LONGEST_STEM).join('')
  const extension = ext.slice(0, 20) || (format && /^\w{1,10}$/.test(format) ? `.${format}` : '')
  let path = stem + extension
  for (let number = 2; taken.has(path); number++) path = `${stem}-${number}${extension}`
  taken.add(path)
  return path
}

/** A resource keeps its source's UUID, unless another dataset has a resource with it. Others are known by their URL. */
async function identify({ db }: Author, { id: datasetId, dialect, resources }: SourceRecord) {
  const foreign = await db
    .selectFrom('resources')
    .select('id')
    .where(
      'id',
      'in',
      listOf(
        db,
        resources.flatMap((record) => uuidOf(record.id) ?? []),
      ),
    )
    .where('datasetId', '!=', datasetId)
    .execute()
  const taken = new Set(foreign.map(({ id }) => id))
  return resources.map((record) => {
    const resource = readers[dialect].resource(record)
    let id = uuidOf(record.id)
    for (let count = 0; !id || taken.has(id); count++)
      id = derivedUuid(datasetId, textOf(record.id) || resource.url || resource.name, count)
    taken.add(id)
    return { id, resource, record }
  })
}

/** Brings a dataset's resources in line with its record. Takes and returns the IDs of all that it was ever given. */
export async function saveResources(
  author: Author,
  source: SourceRecord,
  given: string[],
  keepEdits: boolean,
): Promise<string[]> {
  const { db } = author
  const datasetId = source.id
  const rows = await db
    .selectFrom('resources')
    .leftJoin('resourceRecords', 'resourceRecords.resourceId', 'resources.id')
    .selectAll('resources')
    .select('record')
    .where('datasetId', '=', datasetId)
    .execute()
  const held = new Map(rows.map((row) => [row.id, row]))
  const paths = new Set(rows.map((row) => row.path))
  const unlisted = new Set(given)
  const listed = await identify(author, source)

  const fresh: [string, ResourceDetails][] = []
  const records: { resourceId: string; record: string }[] = []
  for (const [position, { id, resource, record }] of listed.entries()) {
    const row = held.get(id)
    const wasPurged = unlisted.delete(id) && !row
    if (wasPurged) continue
    const target = { datasetId, resourceId: id }
    if (row?.state === 'withdrawn' && (await wasWithdrawnByHarvest(db, target)))
      await setState(author, target, 'active')
    const path = row?.path ?? freePath(resource, paths)
    const overrides = JSON.parse(row?.overrides ?? '{}')
    const last = keepEdits && row?.record && readers[source.dialect].resource(JSON.parse(row.record))
    const wanted = last ? { ...detailsOf(row), ...changedAtSource(row.extras, last, resource) } : resource
    const details = { ...wanted, name: wanted.name || path, path, position, overrides, origin: null }
    if (row) await saveResource(db, datasetId, details, id)
    else fresh.push([id, details])
    records.push({ resourceId: id, record: JSON.stringify(record) })
  }
  while (fresh.length > 0) await createResources(db, datasetId, fresh.splice(0, ROWS_AT_ONCE))
  while (records.length > 0) {
    await db
      .insertInto('resourceRecords')
      .values(records.splice(0, ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict.column('resourceId').doUpdateSet((eb) => ({ record: eb.ref('excluded.record') })),
      )
      .execute()
  }
  for (const resourceId of unlisted)
    if (held.get(resourceId)?.state === 'active') await setState(author, { datasetId, resourceId }, 'withdrawn')
  return [...new Set([...given, ...listed.map(({ id }) => id)])]
}
