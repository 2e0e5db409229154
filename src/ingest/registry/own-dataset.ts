import type { License } from '../../../generated/types.ts'
import { changeDataset, createDataset, type DatasetChanges } from '../../catalog/datasets/save-dataset.ts'
import type { SourceDescription } from '../../registry/record.ts'
import type { Database } from '../../storage/database.ts'
import type { DatasetTable } from '../../storage/schema/catalog.ts'
import { freeName, slugOf } from '../../text/slug.ts'

// The registry's datasets are known by a package name that no datapackage.json can have, so that a publisher's own
// dataset of the same name is never taken for one.
const packageNameOf = (name: string): string => `daicho registry: ${name}`

export const findOwnDataset = (db: Database, name: string): Promise<DatasetTable | undefined> =>
  db.selectFrom('datasets').selectAll().where('packageName', '=', packageNameOf(name)).executeTakeFirst()

/** Makes or changes a dataset that the registry keeps. Call it in a transaction. */
export async function saveOwnDataset(
  db: Database,
  name: string,
  changes: DatasetChanges,
  now: Date,
): Promise<Pick<DatasetTable, 'id' | 'name'>> {
  let dataset: Pick<DatasetTable, 'id' | 'name'> | undefined = await findOwnDataset(db, name)
  if (!dataset) {
    const free = await freeName(slugOf(name), async (each) =>
      Boolean(await db.selectFrom('datasets').select('id').where('name', '=', each).executeTakeFirst()),
    )
    dataset = { id: await createDataset(db, free, now), name: free }
  }
  await changeDataset(db, dataset.id, { ...changes, packageName: packageNameOf(name) }, now)
  return dataset
}

export const licenseOf = ({
  licence,
  licenceUrl,
}: Pick<SourceDescription, 'licence' | 'licenceUrl'>): License | undefined =>
  licence ? { id: licence.replace(/ \(.*/, '').replaceAll(' ', '-'), title: licence, url: licenceUrl } : undefined
