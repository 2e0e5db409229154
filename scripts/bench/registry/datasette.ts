import Sqlite from 'better-sqlite3'
import { allBuildings } from '../../../src/registry/index.ts'
import { openDatabase } from '../../../src/storage/database.ts'

/**
 * Copies a registry into the tables that suit Datasette best: a finished page for each ID, and the columns of a search
 * result under a full-text index. `pages` are replies of our server, which stand in the table byte for byte.
 */
export async function writePeerDatabase(registry: string, path: string, pages: Map<string, string>): Promise<void> {
  const [db, peer] = [await openDatabase(registry), new Sqlite(path)]
  peer.exec(`
    pragma journal_mode = off;
    pragma synchronous = off;
    create table pages (id text primary key, page text);
    create table assets (id text, name text, path text, address text, type text, yearBuilt integer,
      floorsAbove integer, heightM real, longitude real, latitude real);
    create virtual table assets_fts using fts5(name, address, content="assets");`)
  const addPage = peer.prepare('insert into pages values (?, ?)')
  const addAsset = peer.prepare('insert into assets values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)')
  peer.exec('begin')
  for await (const buildings of allBuildings(db)) {
    for (const building of buildings) {
      const { id, path: pagePath, fields, location } = building
      addPage.run(id, pages.get(id) ?? JSON.stringify(building))
      const { name, address, type, yearBuilt, floorsAbove, heightM } = fields
      addAsset.run(
        id,
        name,
        pagePath,
        address,
        type,
        yearBuilt,
        floorsAbove,
        heightM,
        location?.longitude,
        location?.latitude,
      )
    }
  }
  peer.exec(`insert into assets_fts (assets_fts) values ('rebuild'); commit`)
  peer.close()
  await db.destroy()
}
