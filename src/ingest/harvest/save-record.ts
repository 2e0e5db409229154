import { namedOrIdentified } from '../../catalog/datasets/named.ts'
import { type AnyChanges, changeDataset, createDataset } from '../../catalog/datasets/save-dataset.ts'
import type { Author } from '../../catalog/editing.ts'
import type { Entry } from '../../catalog/portal/entry.ts'
import { setState } from '../../catalog/take-back/withdraw.ts'
import type { Database } from '../../storage/database.ts'
import type { HarvestedDatasetTable } from '../../storage/schema/harvest.ts'
import { changedAtSource } from './changes.ts'
import { notesOn, readers, type SourceRecord } from './record.ts'
import { saveCollection, wasHarvested } from './save-collection.ts'
import { saveResources } from './save-resources.ts'
import { isUrl } from './values.ts'
import { wasWithdrawnByHarvest } from './withdrawals.ts'

export interface Outcome {
  status: 'added' | 'updated' | 'unchanged' | 'withdrawn' | 'skipped' | 'failed'
  /** Its name here or, where it has none, its place in the source. */
  dataset: string
  message?: string
}

export interface Saving {
  location: string
  private: boolean
  /** Apply all of a record, over any edits, even if it is the one last applied or older. */
  full: boolean
}

const withId = (name: string, id: string): string => `${name.slice(0, 90)}-${id.slice(0, 8)}`

const datasetRow = (db: Database, id: string) =>
  db.selectFrom('datasets').select(['name', 'state', 'private', 'extras']).where('id', '=', id).executeTakeFirst()

/** A source that deletes a dataset and makes it again reuses its name, which goes to the newer. Any other holder keeps it. */
async function claimName(db: Database, { id, entry, dialect }: SourceRecord, location: string): Promise<string> {
  const holder = await db
    .selectFrom('datasets')
    .where(namedOrIdentified(entry.name))
    .where('id', '!=', id)
    .select(['id', 'name', 'createdAt', 'updatedAt'])
    .select((eb) => eb.selectFrom('harvestedDatasets').select('source').whereRef('id', '=', 'datasets.id').as('source'))
    .executeTakeFirst()
  if (!holder) return entry.name
  const isOlder = holder.name === entry.name && holder.createdAt < (entry.createdAt ?? '')
  if (!readers[dialect].hasNames || holder.source !== location || !isOlder) return withId(entry.name, id)
  await changeDataset(db, holder.id, { name: withId(holder.name, holder.id) }, new Date(holder.updatedAt))
  return entry.name
}

/** A dataset as its source described it last time. */
async function lastEntry(db: Database, { id, dialect }: SourceRecord): Promise<Entry | undefined> {
  const last = await db
    .selectFrom('datasetRecords')
    .select('record')
    .where((eb) => eb.and({ datasetId: id, dialect }))
    .executeTakeFirst()
  return last && readers[dialect].dataset(JSON.parse(last.record))
}

const detailsOf = ({ title, description, tags, license, homepage, extras, organization, groups }: Entry) => ({
  ...{ title, description, tags, license, homepage, extras },
  organization: organization?.name,
  groups: groups.map(({ name }) => name),
})

async function saveDetails(db: Database, source: SourceRecord, changes: AnyChanges, now: Date) {
  const { id, dialect, entry } = source
  const usable: string[] = []
  for (const group of entry.groups) if (await saveCollection(db, 'groups', group)) usable.push(group.name)
  await changeDataset(db, id, { ...changes, groups: changes.groups && usable }, now)
  const kept = { datasetId: id, dialect, record: JSON.stringify(source.fields) }
  await db
    .insertInto('datasetRecords')
    .values(kept)
    .onConflict((conflict) => conflict.column('datasetId').doUpdateSet(kept))
    .execute()
}

/** Withdraws a harvested dataset that its source no longer has. */
export async function dropDataset(author: Author, id: string): Promise<Outcome | undefined> {
  const { db } = author
  const marked = await db
    .updateTable('harvestedDatasets')
    .set({ hash: null })
    .where('id', '=', id)
    .where('hash', 'is not', null)
    .returning('id')
    .executeTakeFirst()
  const row = marked && (await datasetRow(db, id))
  if (row?.state !== 'active') return undefined
  await setState(author, { datasetId: id }, 'withdrawn')
  return { status: 'withdrawn', dataset: row.name }
}

/** An old dump must not undo a change, or bring back what another source has dropped since. Its own portal is always right. */
function isStale({ entry }: SourceRecord, known: HarvestedDatasetTable, location: string): boolean {
  if (isUrl(location) && known.source === location) return false
  const [time, held] = [entry.updatedAt ?? '', known.modifiedAt ?? '']
  return known.hash === null && known.source !== location ? time <= held : time !== '' && time < held
}

/** Brings one dataset in line with its record. The author's `db` is a transaction. */
export async function saveRecord(author: Author, source: SourceRecord, saving: Saving): Promise<Outcome> {
  const { db } = author
  const { id, remoteId, entry, hash } = source
  const known = await db.selectFrom('harvestedDatasets').selectAll().where('id', '=', id).executeTakeFirst()
  const row = await datasetRow(db, id)
  const skipped = (message: string): Outcome => ({ status: 'skipped', dataset: row?.name ?? entry.name, message })

  if (row && !known) return skipped('A dataset that was made here has its ID.')
  if (known && !row) return skipped('It was purged here.')
  if (known && !saving.full && !entry.private && isStale(source, known, saving.location))
    return skipped('A later harvest has changed or withdrawn it.')
  if (source.isGone)
    return (await dropDataset(author, id)) ?? skipped('Its source has not published it, or has deleted it.')
  if (row?.state === 'withdrawn') {
    if (!(await wasWithdrawnByHarvest(db, { datasetId: id }))) return skipped('It was withdrawn here.')
    await setState(author, { datasetId: id }, 'active')
  }

  // A portal knows of deletions that a dump of it does not, so it stays the source.
  const location = known && isUrl(known.source) && !isUrl(saving.location) ? known.source : saving.location
  // Only a person makes a private dataset public.
  const isPrivate = entry.private || saving.private || row?.private === 1
  if (row && known?.hash === hash && !saving.full && isPrivate === (row.private === 1)) {
    if (known.source !== location)
      await db.updateTable('harvestedDatasets').set({ source: location }).where('id', '=', id).execute()
    return { status: 'unchanged', dataset: row.name }
  }

  const hasOwner = entry.organization && (await saveCollection(db, 'organizations', entry.organization))
  if (hasOwner === false && !row) return skipped('Its organization was deleted here.')
  const last = row && !saving.full ? await lastEntry(db, source) : undefined
  const keepsName = row && (!readers[source.dialect].hasNames || last?.name === entry.name)
  const name = keepsName ? row.name : await claimName(db, source, location)
  const updatedAt = entry.updatedAt ?? author.now().toISOString()
  if (!row) await createDataset(db, name, new Date(entry.createdAt ?? updatedAt), id)
  const details = row && last ? changedAtSource(row.extras, detailsOf(last), detailsOf(entry)) : detailsOf(entry)
  // The members of an organization that only shares a name with the source's have no claim to its private datasets.
  const isWithheld = entry.private && entry.organization && !(await wasHarvested(db, entry.organization.name))
  const owner = hasOwner && !isWithheld ? details.organization : undefined
  const organization = isWithheld && !last?.private ? null : owner
  await saveDetails(db, source, { ...details, name, private: isPrivate, organization }, new Date(updatedAt))
  const resourceIds = JSON.stringify(
    await saveResources(author, source, JSON.parse(known?.resourceIds ?? '[]'), last !== undefined),
  )
  await db.updateTable('datasets').set({ updatedAt }).where('id', '=', id).execute()
  const harvested = { id, source: location, remoteId, modifiedAt: entry.updatedAt, hash, resourceIds }
  await db
    .insertInto('harvestedDatasets')
    .values(harvested)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(harvested))
    .execute()
  const renamed = !row && name !== entry.name ? [`Another dataset is named ${entry.name}.`] : []
  return {
    status: row ? 'updated' : 'added',
    dataset: name,
    message: [...renamed, ...notesOn(source)].join(' ') || undefined,
  }
}
