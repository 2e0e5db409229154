import { existsSync } from 'node:fs'
import { basename, isAbsolute } from 'node:path'
import { slugOf } from '../../text/slug.ts'
import { type Known, type KnownDataset, lastVersion } from './known.ts'
import type { ImportRequest } from './request.ts'
import { type FoundFile, type Home, pathWithin } from './scan.ts'
import { ancestry, isInside } from './walk.ts'

export interface PlacedFile extends FoundFile {
  /** Its path in its dataset. */
  path: string
}

/** The files that go to one dataset. */
export interface Batch {
  existing?: KnownDataset
  /** Set when the files are all that the dataset is made of, as opposed to a part of its folder. */
  home?: Home
  files: PlacedFile[]
}

export const placeAtHome = (file: FoundFile): PlacedFile => ({
  ...file,
  path: file.home.isFolder ? pathWithin(file.home.origin, file.origin) : basename(file.origin).normalize('NFC'),
})

export const belongsElsewhere = ({ organization }: KnownDataset, wanted: string | undefined): boolean =>
  wanted !== undefined && organization !== null && organization !== slugOf(wanted)

/** The dataset that this very file, or a folder around it, was imported into. */
async function byPlace(known: Known, file: FoundFile): Promise<{ dataset: KnownDataset; path: string } | undefined> {
  const holders = await known.datasetsWithFileFrom(file.origin)
  const holder = holders.find(({ origin }) => origin === file.home.origin) ?? holders[0]
  const resource = holder?.resources.find(({ origin }) => origin === file.origin)
  if (holder && resource) return { dataset: holder, path: resource.path }

  const around = await known.datasetsWith('origin', ancestry(file.origin))
  const [dataset] = around.sort((a, b) => (b.origin?.length ?? 0) - (a.origin?.length ?? 0))
  if (!dataset?.origin) return undefined
  return {
    dataset,
    path: isInside(file.origin, dataset.origin) ? pathWithin(dataset.origin, file.origin) : placeAtHome(file).path,
  }
}

/**
 * The dataset that these files are, found by their bytes: one that was moved or renamed, or of which they are an exact
 * copy. A name alone proves nothing, and nor does a shared README.
 */
async function byBytes(known: Known, home: Home, files: PlacedFile[]): Promise<KnownDataset[]> {
  const candidates = new Set<KnownDataset>()
  for (const { sha256, size } of files)
    if (size > 0) for (const dataset of await known.datasetsWithBytes(sha256)) candidates.add(dataset)
  const sizeOf = (some: PlacedFile[]): number => some.reduce((sum, file) => sum + file.size, 0)

  return [...candidates].filter(({ origin, resources }) => {
    // One that was published from another machine has a key there, and no path.
    if (!origin || !isAbsolute(origin)) return false
    const hashes = new Set(resources.map((resource) => lastVersion(resource)?.sha256))
    const same = files.filter((file) => hashes.has(file.sha256))
    if (existsSync(origin)) return basename(origin) === basename(home.origin) && same.length === files.length
    const mostOfBoth = same.length * 2 >= resources.filter(({ state }) => state === 'active').length
    return mostOfBoth && sizeOf(same) * 2 > sizeOf(files)
  })
}

async function recognise(
  known: Known,
  home: Home,
  files: PlacedFile[],
  taken: Set<KnownDataset>,
  organization?: string,
): Promise<Batch> {
  const isFree = (dataset: KnownDataset): boolean => !taken.has(dataset) && !belongsElsewhere(dataset, organization)
  const packageName = home.package?.changes.packageName
  const named = packageName ? (await known.datasetsWith('packageName', [packageName])).find(isFree) : undefined
  const existing = named ?? (await byBytes(known, home, files)).find(isFree)
  if (existing) taken.add(existing)
  return { existing, home, files }
}

/** Decides which dataset each file belongs to. */
export async function identify(
  known: Known,
  found: FoundFile[],
  { dataset: name, changes }: ImportRequest,
): Promise<Batch[]> {
  if (name !== undefined) {
    const [existing] = await known.datasetsWith('name', [slugOf(name)])
    const paths = new Map(existing?.resources.map(({ origin, path }) => [origin, path]))
    const isFromNewFolder = ({ home }: FoundFile): boolean => home.isFolder && home.origin !== existing?.origin
    const files = found
      .map(placeAtHome)
      .map((file) => (isFromNewFolder(file) ? file : { ...file, path: paths.get(file.origin) ?? file.path }))
    const home = found.find((file) => file.home.isFolder)?.home ?? (existing ? undefined : found[0]?.home)
    return found.length > 0 ? [{ existing, home, files }] : []
  }

  const placed = new Map<KnownDataset, Batch>()
  const unplaced = new Map<string, { home: Home; files: PlacedFile[] }>()
  for (const file of found) {
    const place = await byPlace(known, file)
    if (place) {
      const batch = placed.get(place.dataset) ?? { existing: place.dataset, files: [] }
      if (file.home.origin === place.dataset.origin) batch.home = file.home
      placed.set(place.dataset, batch)
      batch.files.push({ ...file, path: place.path })
    } else {
      const group = unplaced.get(file.home.origin) ?? { home: file.home, files: [] }
      unplaced.set(file.home.origin, group)
      group.files.push(placeAtHome(file))
    }
  }
  const batches = [...placed.values()]
  const taken = new Set(placed.keys())
  for (const { home, files } of unplaced.values())
    batches.push(await recognise(known, home, files, taken, changes?.organization))
  return batches
}
