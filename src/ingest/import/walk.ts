import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { dirname, join, sep } from 'node:path'
import { DATABASE_FILE } from '../../storage/layout.ts'
import { isHidden } from '../../text/hidden-files.ts'

export const isInside = (path: string, folder: string): boolean =>
  path.startsWith(folder.endsWith(sep) ? folder : folder + sep)

/** A path, then each folder above it. */
export function ancestry(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...ancestry(dirname(path))]
}

export const isDataDirectory = (folder: string): boolean => existsSync(join(folder, DATABASE_FILE))

interface WalkOptions {
  /** Is told of a folder that cannot be listed, and the walk goes on. Without it, the walk fails. */
  onFailure?(folder: string, error: Error): void
  /** Lists links too, as if they were files. */
  links?: boolean
}

/** The files under a folder, by name. Hidden files, links and data directories are left out. */
export async function walk(folder: string, options: WalkOptions): Promise<string[]> {
  if (isDataDirectory(folder)) return []
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
    if (!options.onFailure) throw error
    options.onFailure(folder, error)
    return []
  })
  const files: string[][] = []
  for (const entry of entries.filter(({ name }) => !isHidden(name)).sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) files.push(await walk(path, options))
    else if (entry.isFile() || (options.links && entry.isSymbolicLink())) files.push([path])
  }
  return files.flat()
}
