import type { TableProfile } from '../../../generated/types.ts'
import type { Stores } from '../../context/context.ts'
import { fingerprintOf } from '../../storage/blobs.ts'
import type { Database } from '../../storage/database.ts'
import { isStoreFault } from '../../storage/faults.ts'
import { type BlobName, neededBlobs } from '../../storage/needed-blobs.ts'
import { pathOnShelf, SHELVES } from '../../storage/shelves/shelves.ts'
import { openDuckDb } from '../../tables/duckdb.ts'

async function tablesAreWhole({ db, blobs }: Stores, readingId: string): Promise<boolean> {
  const reading = await db.selectFrom('readings').select('tables').where('id', '=', readingId).executeTakeFirstOrThrow()
  const { connection, close } = await openDuckDb(await blobs.localPath('tables', readingId), {
    access_mode: 'READ_ONLY',
  })
  try {
    for (const [index, { rowCount }] of (JSON.parse(reading.tables) as TableProfile[]).entries()) {
      // Hashing every cell reads every block, and DuckDB checks each against its checksum.
      const read = await connection.runAndReadAll(`SELECT count(*), max(hash(*COLUMNS(*))) FROM t${index}`)
      if (Number(read.getRows()[0]?.[0]) !== rowCount) return false
    }
    return true
  } finally {
    close()
  }
}

async function isWhole(stores: Stores, { shelf, name }: BlobName): Promise<boolean> {
  try {
    if (shelf === 'tables') return await tablesAreWhole(stores, name)
    return (await fingerprintOf(await stores.blobs.read(shelf, name))).sha256 === name
  } catch (error) {
    if (isStoreFault(error)) throw error
    return false
  }
}

async function usersOf(db: Database, { shelf, name }: BlobName): Promise<string> {
  const versions = await db
    .selectFrom('versions')
    .innerJoin('resources', 'resources.id', 'versions.resourceId')
    .innerJoin('datasets', 'datasets.id', 'resources.datasetId')
    .select(['datasets.name', 'resources.path', 'versions.number'])
    .where(shelf === 'files' ? 'versions.sha256' : 'versions.readingId', '=', name)
    .execute()
  return versions.map(({ name, path, number }) => `${name}/${path} version ${number}`).join(', ') || 'work in progress'
}

/** Reads every file that the site needs, and says which are lost or damaged. */
export async function checkFiles(stores: Stores): Promise<{ files: number; problems: string[] }> {
  const { db, blobs } = stores
  const needed = await neededBlobs(db).execute()
  const suspects = new Set<string>()
  for (const blob of needed) {
    if (!(await blobs.has(blob.shelf, blob.name)) || !(await isWhole(stores, blob))) suspects.add(blob.name)
  }
  const problems: string[] = []
  // One may have been purged since the list was made.
  for (const blob of suspects.size > 0 ? await neededBlobs(db).execute() : []) {
    if (!suspects.has(blob.name)) continue
    const state = (await blobs.has(blob.shelf, blob.name)) ? 'damaged' : 'missing'
    problems.push(`${pathOnShelf(blob.shelf, blob.name)} is ${state}. It belongs to ${await usersOf(db, blob)}.`)
  }
  return { files: needed.length, problems }
}

/** Whole files that nothing refers to. Work in progress has some, and work that was killed leaves them. */
export async function strayFiles({ db, blobs }: Stores): Promise<BlobName[]> {
  const stored: BlobName[][] = []
  for (const shelf of SHELVES) stored.push((await blobs.list(shelf)).map((name) => ({ shelf, name })))
  const needed = new Set((await neededBlobs(db).execute()).map(({ shelf, name }) => pathOnShelf(shelf, name)))
  return stored.flat().filter(({ shelf, name }) => !needed.has(pathOnShelf(shelf, name)))
}
