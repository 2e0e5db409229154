import { existsSync } from 'node:fs'
import { realpath, stat, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { Readable } from 'node:stream'
import { ZipFile } from 'yazl'
import { readText } from '../../formats/encoding.ts'
import { belongsToShapefile, shapefilePaths } from '../../registry/sources/files/shapefile.ts'
import type { Blobs, Fingerprint } from '../../storage/blobs.ts'
import { walk } from '../import/walk.ts'

export interface SourceFile extends Fingerprint {
  fileName: string
  origin: string
}

const isShapefile = (path: string): boolean => /\.shp$/i.test(path)

async function filesIn(folder: string): Promise<string[]> {
  const all = await walk(folder, { links: true })
  const files = all.filter((path) => !/mapping\.json$|readme/i.test(basename(path)))
  // An unpacked PLATEAU download also holds terrain, roads, textures and schemas.
  const buildings = files.filter((path) => /udx[/\\]bldg[/\\][^/\\]+\.gml$/i.test(path))
  return (buildings.length > 0 ? buildings : files).sort()
}

export interface FoundSource {
  path: string
  /** The mapping.json of the folder that it was found in. */
  mappingPath?: string
}

async function findAt(path: string): Promise<FoundSource[]> {
  // A path that cannot be read fails alone, when its turn comes.
  if (!existsSync(path) || !(await stat(path)).isDirectory()) return [{ path }]
  const beside = join(path, 'mapping.json')
  const mappingPath = existsSync(beside) ? beside : undefined
  return (await filesIn(path)).map((file) => ({ path: file, mappingPath }))
}

/** The sources that some paths name. A folder stands for its files, and a Shapefile's files are one source. */
export async function findSourceFiles(paths: string[]): Promise<FoundSource[]> {
  const found = (await Promise.all([...new Set(paths)].map(findAt))).flat()
  const shapefiles = found.map(({ path }) => path).filter(isShapefile)
  return found.filter(({ path }) => isShapefile(path) || !shapefiles.some((shp) => belongsToShapefile(path, shp)))
}

/** A mapping, or rules of precedence. */
export async function readJsonFile(path: string | undefined): Promise<unknown> {
  if (path === undefined) return undefined
  try {
    return JSON.parse(await readText(path))
  } catch (cause) {
    throw new Error(`${path} cannot be read as JSON: ${(cause as Error).message}`, { cause })
  }
}

/** Stores a source's bytes. A Shapefile is several files, so it is stored as a zip of them. */
export async function storeSourceFile(blobs: Blobs, path: string): Promise<SourceFile> {
  const origin = await realpath(path)
  const fileName = basename(path).normalize('NFC')
  if (!isShapefile(path)) return { ...(await blobs.addFile(origin)), fileName, origin }
  return blobs.withScratch(async (folder) => {
    const zip = new ZipFile()
    // Fixed times and modes, so that the same files make the same zip.
    const fixed = { mtime: new Date(2000, 0), mode: 0o100644, forceDosTimestamp: true }
    for (const each of (await shapefilePaths(path)).sort()) zip.addFile(each, basename(each), fixed)
    zip.end()
    const output = Readable.from(zip.outputStream)
    zip.on('error', (error) => output.destroy(error))
    await writeFile(join(folder, 'zip'), output)
    return { ...(await blobs.addFile(join(folder, 'zip'))), fileName: fileName.replace(/shp$/i, 'zip'), origin }
  })
}
