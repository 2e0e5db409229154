import { randomUUID } from 'node:crypto'
import type { Credit, License } from '../../../generated/types.ts'
import type { Database } from '../../storage/database.ts'
import { normalize } from '../../text/normalize.ts'
import { ensureCollection } from '../collections.ts'
import { audit, changesBetween } from '../editing.ts'
import { replaceEntries } from '../search/entries.ts'
import { LICENSE_COLUMNS, licenseColumns, licenseOf } from './license.ts'

/** What is left out stays as it is. */
export interface DatasetChanges {
  /** A slug that no other dataset has. */
  name?: string
  title?: string
  description?: string
  organization?: string
  private?: boolean
  draft?: boolean
  license?: License | null
  homepage?: string | null
  credits?: Credit[]
  tags?: string[]
  groups?: string[]
  extras?: Record<string, unknown>
  origin?: string
  packageName?: string
  packageHash?: string
}

/** Makes an empty, private dataset, and returns its ID. Follow it with `changeDataset`, in the same transaction. */
export async function createDataset(db: Database, name: string, now: Date, id: string = randomUUID()): Promise<string> {
  const time = now.toISOString()
  await db
    .insertInto('datasets')
    .values({
      id,
      name,
      title: name,
      description: '',
      credits: '[]',
      extras: '{}',
      private: 1,
      draft: 0,
      revision: 0,
      state: 'active',
      createdAt: time,
      updatedAt: time,
    })
    .execute()
  return id
}

async function setTags(db: Database, datasetId: string, tags: string[]): Promise<void> {
  await db.deleteFrom('datasetTags').where('datasetId', '=', datasetId).execute()
  for (const name of tags.map((tag) => tag.trim()).filter(Boolean)) {
    await db
      .insertInto('datasetTags')
      .values({ datasetId, name, searchKey: normalize(name) })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }
}

async function setGroups(db: Database, datasetId: string, groups: string[]): Promise<void> {
  await db.deleteFrom('datasetGroups').where('datasetId', '=', datasetId).execute()
  for (const group of groups) {
    const groupId = await ensureCollection(db, 'groups', group)
    await db
      .insertInto('datasetGroups')
      .values({ datasetId, groupId })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }
}

/** What can be seen of a dataset, its files aside. */
async function snapshot(db: Database, id: string) {
  const { licenseId, licenseTitle, licenseUrl, ...row } = await db
    .selectFrom('datasets')
    .leftJoin('organizations', 'organizations.id', 'datasets.organizationId')
    .where('datasets.id', '=', id)
    .select(['datasets.name', 'datasets.title', 'datasets.description', 'datasets.extras', 'datasets.revision'])
    .select(['organizations.name as organization', ...LICENSE_COLUMNS, 'homepage', 'credits', 'private', 'draft'])
    .executeTakeFirstOrThrow()
  const tags = await db
    .selectFrom('datasetTags')
    .select('name')
    .where('datasetId', '=', id)
    .orderBy('searchKey')
    .execute()
  const groups = await db
    .selectFrom('datasetGroups')
    .innerJoin('groups', 'groups.id', 'groupId')
    .select('name')
    .where('datasetId', '=', id)
    .orderBy('name')
    .execute()
  return {
    ...row,
    license: licenseOf({ licenseId, licenseTitle, licenseUrl }),
    private: row.private === 1,
    draft: row.draft === 1,
    credits: JSON.parse(row.credits),
    extras: JSON.parse(row.extras),
    tags: tags.map((tag) => tag.name),
    groups: groups.map((group) => group.name),
  }
}

/** A dataset's files are news when they come into view, however long ago they were uploaded. */
async function announce(db: Database, id: string, now: Date): Promise<void> {
  const resources = db.selectFrom('resources').where('datasetId', '=', id)
  await db
    .updateTable('versions')
    .set({ announcedAt: now.toISOString() })
    .where('resourceId', 'in', resources.select('id'))
    .where('number', '=', ({ selectFrom }) =>
      selectFrom('resources').select('currentVersion').whereRef('resources.id', '=', 'versions.resourceId'),
    )
    .execute()
}

/** A null takes a dataset out of its organization. */
export type AnyChanges = Omit<DatasetChanges, 'organization'> & { organization?: string | null }

/** Changes a dataset. If anything differs, `now` becomes the time of its last update. */
export async function changeDataset(db: Database, id: string, asked: AnyChanges, now: Date): Promise<void> {
  const { organization, license, credits, extras, tags, groups, private: isPrivate, draft, ...plain } = asked
  const before = await snapshot(db, id)
  if (tags) await setTags(db, id, tags)
  if (groups) await setGroups(db, id, groups)
  await db
    .updateTable('datasets')
    .set({
      ...plain,
      private: (isPrivate ?? before.private) ? 1 : 0,
      draft: (draft ?? before.draft) ? 1 : 0,
      organizationId: organization && (await ensureCollection(db, 'organizations', organization)),
      ...licenseColumns(license, before.license),
      credits: credits && JSON.stringify(credits),
      extras: extras && JSON.stringify(extras),
    })
    .where('id', '=', id)
    .execute()

  const after = await snapshot(db, id)
  const isNew = before.revision === 0
  const changes = changesBetween(before, after)
  if (!isNew && !changes) return
  await audit(db, {
    subject: 'dataset',
    datasetId: id,
    ...(isNew ? { action: 'create' } : { action: 'update', changes }),
  })
  await touchDataset(db, id, now)
  if (!isNew && ((before.draft && !after.draft) || (before.private && !after.private))) await announce(db, id, now)
  await replaceEntries(db, id, [
    ['title', after.title],
    ['tags', after.tags.join(' ')],
    ['description', `${after.description} ${after.name}`],
  ])
}

/** Marks a dataset as changed, and with `now` as updated then. */
export async function touchDataset(db: Database, id: string, now?: Date): Promise<void> {
  await db
    .updateTable('datasets')
    .set((eb) => ({ updatedAt: now?.toISOString(), revision: eb('revision', '+', 1) }))
    .where('id', '=', id)
    .execute()
}
