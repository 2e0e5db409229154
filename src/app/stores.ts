import { mkdir } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { z } from 'zod'
import type { Stores } from '../context/context.ts'
import type { JobQueue } from '../context/jobs.ts'
import { tableQueue } from '../ingest/jobs/table-queue.ts'
import { Blobs } from '../storage/blobs.ts'
import { type Database, openDatabase } from '../storage/database.ts'
import { DATABASE_FILE } from '../storage/layout.ts'
import { Scratch } from '../storage/scratch.ts'
import type { Shelves } from '../storage/shelves/shelves.ts'
import { storeSettings } from './store-settings.ts'

type Settings = z.output<typeof storeSettings>

export type StoreOptions = Partial<Settings> & { data: string; now?: () => Date }

async function bucketShelves(data: string, settings: Settings): Promise<Shelves | undefined> {
  const { storage, s3Endpoint, s3AccessKey, s3SecretKey, cacheMb } = settings
  if (!storage) return undefined
  if (!s3Endpoint || !s3AccessKey || !s3SecretKey)
    throw new Error('--storage needs --s3-endpoint, --s3-access-key and --s3-secret-key.')
  const [{ Bucket }, { S3Shelves }] = await Promise.all([
    import('../storage/shelves/bucket.ts'),
    import('../storage/shelves/s3.ts'),
  ])
  const bucket = new Bucket({ ...settings, storage, s3Endpoint, s3AccessKey, s3SecretKey })
  return new S3Shelves(bucket, new Scratch(data), { folder: join(data, 'cache'), bytes: cacheMb * 2 ** 20 })
}

async function queueFor(db: Database, { database }: Settings): Promise<JobQueue> {
  return database ? (await import('../ingest/jobs/postgres-queue.ts')).postgresQueue(db, database) : tableQueue(db)
}

export async function openStores({ now = () => new Date(), ...options }: StoreOptions): Promise<Stores> {
  const settings = storeSettings.parse(options)
  const data = resolve(settings.data)
  const blobs = new Blobs(data, { shelves: await bucketShelves(data, settings), reserveMb: settings.diskReserveMb })
  // It holds private data, so other users of the machine are kept out.
  await mkdir(data, { recursive: true, mode: 0o700 })
  await blobs.sweepScratch()
  const db = await openDatabase(settings.database ?? join(data, DATABASE_FILE), () => blobs.requireRoom())
  try {
    return { db, blobs, jobs: await queueFor(db, settings), now }
  } catch (error) {
    await db.destroy()
    throw error
  }
}

/** Lends the stores to one command. */
export async function withStores<T>(options: StoreOptions, work: (stores: Stores) => Promise<T>): Promise<T> {
  const stores = await openStores(options)
  try {
    return await work(stores)
  } finally {
    await stores.db.destroy()
  }
}
