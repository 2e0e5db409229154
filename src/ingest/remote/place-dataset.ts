import { hash } from 'node:crypto'
import { type Client, Conflict, NotFound } from '../../../generated/client.ts'
import type { Dataset, ManagedDataset } from '../../../generated/types.ts'
import { slugOf } from '../../text/slug.ts'
import type { DataPackage } from '../import/data-package.ts'
import type { PlacedFile } from '../import/identify.ts'
import type { ImportRequest } from '../import/request.ts'
import type { Home } from '../import/scan.ts'

/** The files that go to one dataset, and what the site has of it. */
export interface RemoteBatch {
  home: Home
  files: PlacedFile[]
  name: string
  importKey: string
  /** Whether an import of these files made it, and not a person. */
  isOwn: boolean
  existing?: Dataset | 'deleted'
  /** Its package, unless the site has already been given what that says. */
  described?: DataPackage
}

/** The site knows no path of this machine, only a hash by which to recognise the dataset next time. */
function importKeyOf({ origin, package: described }: Home, dataset: string | undefined): string {
  const packageName = described?.changes.packageName
  const source = dataset ? ['dataset', slugOf(dataset)] : packageName ? ['package', packageName] : ['path', origin]
  return hash('sha256', JSON.stringify(source))
}

async function managedAs(client: Client, name: string): Promise<ManagedDataset[]> {
  for await (const dataset of client.all.listManagedDatasets({ q: name })) if (dataset.name === name) return [dataset]
  return []
}

/** Finds a dataset by the name that was asked for, or else by where its files came from. A file's name is never enough. */
export async function findBatch(
  client: Client,
  home: Home,
  files: PlacedFile[],
  { dataset, changes }: ImportRequest,
): Promise<RemoteBatch> {
  const importKey = importKeyOf(home, dataset)
  const [own] = (await client.listManagedDatasets({ importKey, organization: changes?.organization })).items
  const name = own?.name ?? slugOf(dataset ?? home.package?.changes.packageName ?? home.title)
  const [held] = own ? [own] : dataset && home.package ? await managedAs(client, name) : []
  const described = home.package?.hash === held?.packageHash ? undefined : home.package
  const batch = { home, files, name, importKey, described, isOwn: own !== undefined }
  if (own?.state === 'deleted') return { ...batch, existing: 'deleted' }
  if (!own && dataset === undefined) return batch
  const existing = await client
    .getDataset({ nameOrId: name })
    .catch((error) => (error instanceof NotFound ? undefined : Promise.reject(error)))
  return { ...batch, existing }
}

/** Gives a dataset its settings, making it as a draft if it is new. This comes before any file, as privacy must. */
export async function settleDataset(
  client: Client,
  { home, name, importKey, existing, described }: RemoteBatch,
  request: ImportRequest,
  amongPrivate: boolean,
): Promise<Dataset> {
  const given = Object.entries(request.changes ?? {}).filter(([, value]) => value !== undefined)
  const { packageName: _packageName, ...changes } = { ...described?.changes, ...Object.fromEntries(given) }
  if (typeof existing === 'object') {
    const owner = existing.organization?.name
    if (changes.organization !== undefined && owner !== undefined && owner !== slugOf(changes.organization))
      throw new Error(`The dataset ${name} belongs to ${owner}. Choose another name with --dataset.`)
    return client.updateDataset({ ...changes, nameOrId: existing.id })
  }
  const title = changes.title ?? request.dataset ?? home.title
  return client.createDataset({ private: amongPrivate, ...changes, name, title, importKey }).catch((error) => {
    if (!(error instanceof Conflict) || request.dataset !== undefined) throw error
    throw new Error(`The dataset ${name} came from elsewhere. To update it, or to name another, use --dataset.`)
  })
}
