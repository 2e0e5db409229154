import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { dirname, join, sep } from 'node:path'
import { DATABASE_FILE } from '../../storage/layout.ts'

/** Dot files, and what Windows, macOS and an open Office document leave in a folder. */
const HIDDEN = /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i

export const isInside = (path: string, folder: string): boolean =>
  path.startsWith(folder.endsWith(sep) ? folder : folder + sep)

/** A path, then each folder above it. */
export function ancestry(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...ancestry(dirname(path))]
}

export const isDataDirectory = (folder: string): boolean => existsSync(join(folder, DATABASE_FILE))

/** The files under a folder, by name. Hidden files, links and data directories are left out. */
export async function walk(folder: string, onFailure: (folder: string, error: Error) => void): Promise<string[]> {
  if (isDataDirectory(folder)) return []
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => onFailure(folder, error))
  const files: string[][] = []
  for (const entry of (entries ?? [])
    .filter(({ name }) => !HIDDEN.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) files.push(await walk(path, onFailure))
    else if (entry.isFile()) files.push([path])
  }
  return files.flat()
}
