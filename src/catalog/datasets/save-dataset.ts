import { randomUUID } from 'node:crypto'
import type { Credit, License } from '../../../generated/types.ts'
import type { Database } from '../../storage/database.ts'
import type { DatasetTable } from '../../storage/schema/catalog.ts'
import { normalize } from '../../text/normalize.ts'
import { ensureCollection } from '../collections.ts'
import { replaceEntries } from '../search/entries.ts'

/** What is left out stays as it is. */
export interface DatasetChanges {
  title?: string
  description?: string
  organization?: string
  private?: boolean
  license?: License
  homepage?: string
  credits?: Credit[]
  tags?: string[]
  groups?: string[]
  origin?: string
  packageName?: string
}

/** Makes an empty, private dataset, and returns its ID. Call it in a transaction, as `changeDataset`. */
export async function createDataset(db: Database, name: string, now: Date): Promise<string> {
  const [id, time] = [randomUUID(), now.toISOString()]
  await db
    .insertInto('datasets')
    .values({
      id,
      name,
      title: name,
      description: '',
      credits: '[]',
      private: 1,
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

/** What the public can see of a dataset, its files aside. */
async function snapshot(db: Database, id: string) {
  const dataset: DatasetTable = await db
    .selectFrom('datasets')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow()
  const tags = await db
    .selectFrom('datasetTags')
    .select('name')
    .where('datasetId', '=', id)
    .orderBy('searchKey')
    .execute()
  const groups = await db
    .selectFrom('datasetGroups')
    .select('groupId')
    .where('datasetId', '=', id)
    .orderBy('groupId')
    .execute()
  return { ...dataset, origin: null, tags: tags.map((tag) => tag.name), groups }
}

export async function changeDataset(db: Database, id: string, changes: DatasetChanges, now: Date): Promise<void> {
  const { organization, license, credits, tags, groups, private: isPrivate, ...plain } = changes
  const before = await snapshot(db, id)
  if (license)
    await db
      .insertInto('licenses')
      .values(license)
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  if (tags) await setTags(db, id, tags)
  if (groups) await setGroups(db, id, groups)
  await db
    .updateTable('datasets')
    .set({
      ...plain,
      private: (isPrivate ?? before.private) ? 1 : 0,
      organizationId: organization && (await ensureCollection(db, 'organizations', organization)),
      licenseId: license?.id,
      credits: credits && JSON.stringify(credits),
    })
    .where('id', '=', id)
    .execute()

  const after = await snapshot(db, id)
  const indexed = await db
    .selectFrom('searchEntries')
    .select('id')
    .where('ownerId', '=', id)
    .limit(1)
    .executeTakeFirst()
  if (indexed && JSON.stringify(after) === JSON.stringify(before)) return
  await touchDataset(db, id, now)
  await replaceEntries(db, id, [
    ['title', after.title],
    ['tags', after.tags.join(' ')],
    ['description', `${after.description} ${after.name}`],
  ])
}

export async function touchDataset(db: Database, id: string, now: Date): Promise<void> {
  await db.updateTable('datasets').set({ updatedAt: now.toISOString() }).where('id', '=', id).execute()
}
