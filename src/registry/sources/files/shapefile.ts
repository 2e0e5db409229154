import { isUtf8 } from 'node:buffer'
import { open, readdir, readFile } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import { asUnreadable, UnreadableFile } from '../../../formats/unreadable.ts'
import type { FeatureSet } from '../feature.ts'
import { batched } from './batched.ts'

const stem = (name: string): string => name.slice(0, name.length - extname(name).length)

/** Whether `name` is one of the files that make up the Shapefile `shp`. */
export const belongsToShapefile = (name: string, shp: string): boolean =>
  stem(name) === stem(shp) && /\.(?:shp|shx|dbf|prj|cpg)$/i.test(name)

/** The paths of a Shapefile's files. */
export async function shapefilePaths(path: string): Promise<string[]> {
  const names = await readdir(dirname(path))
  return names.filter((name) => belongsToShapefile(name, basename(path))).map((name) => join(dirname(path), name))
}

/** A .cpg names the encoding. Japanese Shapefiles without one are in Shift_JIS, unless their rows are valid UTF-8. */
async function encodingOf(dbf: string, cpg?: string): Promise<string> {
  if (cpg) return /utf|65001/i.test(await readFile(cpg, 'latin1')) ? 'utf-8' : 'shift_jis'
  const file = await open(dbf)
  const { buffer, bytesRead } = await file.read(Buffer.alloc(1 << 20)).finally(() => file.close())
  const rows = buffer.subarray(buffer.readUInt16LE(8), bytesRead)
  return isUtf8(rows.subarray(0, rows.lastIndexOf(' ') + 1)) && rows.some((byte) => byte > 127) ? 'utf-8' : 'shift_jis'
}

export async function shapefileFeatures(path: string, statedEncoding?: string): Promise<FeatureSet> {
  const paths = await shapefilePaths(path)
  const [dbf, prj, cpg] = ['.dbf', '.prj', '.cpg'].map((end) => paths.find((each) => each.toLowerCase().endsWith(end)))
  if (!dbf)
    throw new UnreadableFile('A Shapefile keeps its attributes in a .dbf file of the same name, which is missing.')
  const encoding = statedEncoding ?? (await encodingOf(dbf, cpg))

  async function* features() {
    const shapefile = await import('shapefile')
    try {
      const source = await shapefile.open(path, dbf, { encoding })
      try {
        for (let next = await source.read(); !next.done; next = await source.read()) yield next.value
      } finally {
        await source.cancel()
      }
    } catch (error) {
      throw asUnreadable(error, 'the Shapefile cannot be read')
    }
  }

  return {
    format: 'Shapefile',
    crs: prj && (await readFile(prj, 'latin1')).trim(),
    batches: () => batched(features(), ({ properties, geometry }) => ({ properties: properties ?? {}, geometry })),
  }
}
