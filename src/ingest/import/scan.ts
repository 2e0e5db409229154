import { lstat, realpath } from 'node:fs/promises'
import { basename, dirname, join, parse, relative, sep } from 'node:path'
import { formatOf } from '../../catalog/resources/summary.ts'
import { type Fingerprint, fingerprint } from '../../storage/blobs.ts'
import { fileTooLarge, MAX_FILE_BYTES } from '../../tables/limits.ts'
import { isTableFormat } from '../../tables/read-tables.ts'
import { type DataPackage, DESCRIPTOR, readDataPackage } from './data-package.ts'
import { ancestry, isDataDirectory, isInside, walk } from './walk.ts'

/** The file or folder that a dataset is made of. */
export interface Home {
  origin: string
  title: string
  isFolder: boolean
  package?: DataPackage
}

export interface FoundFile extends Fingerprint {
  /** Its real, absolute path. */
  origin: string
  /** Its path as the publisher would write it. */
  shown: string
  /** The path on the command line that led to it. */
  root: string
  home: Home
}

export interface Scan {
  files: FoundFile[]
  /** The folders on the command line. */
  folders: string[]
  failures: { origin: string; shown: string; message: string }[]
}

export const pathWithin = (folder: string, origin: string): string =>
  relative(folder, origin).split(sep).join('/').normalize('NFC')

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EACCES: 'Permission to read it is denied.',
}

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message

/** A folder with a descriptor is one dataset. Otherwise each file and subfolder of the root is, unless `whole` joins them. */
function homeOf(origin: string, root: string, packages: Map<string, DataPackage>, whole: boolean): Home {
  const folders = ancestry(dirname(origin)).filter((folder) => folder === root || isInside(folder, root))
  const folder = whole ? folders.at(-1) : (folders.find((candidate) => packages.has(candidate)) ?? folders.at(-2))
  if (!folder) return { origin, title: parse(origin).name.normalize('NFC'), isFolder: false }
  return { origin: folder, title: basename(folder).normalize('NFC'), isFolder: true, package: packages.get(folder) }
}

async function scanPath(given: string, whole: boolean, scan: Scan, seen: Set<string>): Promise<void> {
  if (/^https?:\/\//i.test(given))
    throw new Error('It is a URL. Download the file and import that, or copy a whole portal with daicho harvest.')
  // The shell's `*` names links too. `link/` is the way to ask for a linked folder.
  if ((await lstat(given)).isSymbolicLink())
    throw new Error('It is a link, and links are not followed. Name its target.')
  const named = await realpath(given)
  const stats = await lstat(named)
  if (isDataDirectory(named)) return
  if (!stats.isFile() && !stats.isDirectory()) throw new Error('It is neither a file nor a folder.')
  const root = basename(named) === DESCRIPTOR ? dirname(named) : named
  const isFolder = stats.isDirectory() || root !== named
  const shown = (origin: string): string => (origin === named ? given : join(given, relative(named, origin)))
  const fail = (origin: string, message: string): void =>
    void scan.failures.push({ origin, shown: shown(origin), message })

  if (isFolder) scan.folders.push(root)
  let origins = isFolder ? await walk(root, { onFailure: (folder, error) => fail(folder, causeOf(error)) }) : [root]
  const present = new Set(origins.map((origin) => origin.normalize('NFC')))
  const packages = new Map<string, DataPackage>()
  for (const folder of origins.filter((origin) => basename(origin) === DESCRIPTOR).map(dirname)) {
    try {
      const found = await readDataPackage(folder)
      packages.set(folder, found)
      const absent = [...found.files.keys()].filter(
        (path) => !present.has([folder.normalize('NFC'), ...path.split('/')].join(sep)),
      )
      for (const path of absent)
        fail(join(folder, path), `${DESCRIPTOR} lists it, but it is not a file in that folder.`)
    } catch (error) {
      // Without their licence and sources, the package's files must not be published.
      fail(folder, `Its ${DESCRIPTOR} cannot be read, so none of its files were: ${causeOf(error)}`)
      origins = origins.filter((origin) => !isInside(origin, folder))
    }
  }

  for (const origin of origins.filter((origin) => basename(origin) !== DESCRIPTOR && !seen.has(origin))) {
    try {
      // Hashing and storing so large a file would take minutes, only for its reader to refuse it.
      if (isTableFormat(formatOf({ path: origin })) && (await lstat(origin)).size > MAX_FILE_BYTES) {
        throw fileTooLarge('The file')
      }
      scan.files.push({
        ...(await fingerprint(origin)),
        origin,
        shown: shown(origin),
        root,
        home: homeOf(origin, root, packages, whole),
      })
      seen.add(origin)
    } catch (error) {
      fail(origin, causeOf(error))
    }
  }
}

/** Finds and hashes the files that some paths lead to. It looks at the disk alone, not at the catalog. */
export async function scanPaths(paths: string[], { whole }: { whole: boolean }): Promise<Scan> {
  const scan: Scan = { files: [], folders: [], failures: [] }
  const seen = new Set<string>()
  for (const given of paths) {
    await scanPath(given, whole, scan, seen).catch((error) =>
      scan.failures.push({ origin: given, shown: given, message: causeOf(error) }),
    )
  }
  return scan
}
