import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { basename, join, posix } from 'node:path'
import { openZip, type Zip } from '../../../formats/zip.ts'
import { isHidden } from '../../../text/hidden-files.ts'
import { type Part, UnknownKind } from '../feature.ts'
import { joinParts } from '../parts.ts'
import { belongsToShapefile } from './shapefile.ts'

/** Publishers put the same data in one zip in several formats. Only the first of these that it has is read. */
const MEMBERS = [
  /_bldg_[^/]*\.gml$/i,
  /\.geojson$/i,
  /\.shp$/i,
  /\.(?:osm|pbf)$/i,
  /\.(?:csv|tsv)$/i,
  /\.xlsx?$/i,
  /\.(?:gml|json)$/i,
]
/** A large city's buildings, in detail, unzip to tens of gigabytes. */
const MAX_UNZIPPED_BYTES = 200 * 1024 ** 3

export type OpenMember = (file: { path: string; fileName: string; scratch: string; scope?: string }) => Promise<Part>

async function withZip<T>(path: string, use: (zip: Zip) => Promise<T>): Promise<T> {
  const zip = await openZip(path, { maxUnzippedBytes: MAX_UNZIPPED_BYTES })
  return use(zip).finally(() => zip.close())
}

export const zipNames = (path: string): Promise<string[]> => withZip(path, async (zip) => zip.names)

/** A zip as it was downloaded. One member at a time is unzipped into `scratch`. */
export async function openArchive(
  path: string,
  names: string[],
  scratch: string,
  openMember: OpenMember,
): Promise<Part> {
  const visible = names.filter((name) => !posix.normalize(name).split('/').some(isHidden))
  const found = MEMBERS.map((pattern) => visible.filter((name) => pattern.test(name))).find((each) => each.length > 0)
  if (!found) throw new UnknownKind('The zip holds no CityGML, GeoJSON, Shapefile, OpenStreetMap file or table.')
  // National Land Numerical Information has each file twice, in folders named for their encodings.
  const members = [
    ...new Map(found.map((name) => [name.replace(/(?:shift.?jis|utf.?8)\//i, ''), name])).values(),
  ].sort()

  async function* open(member: string): AsyncGenerator<Part> {
    const folder = await mkdtemp(join(scratch, 'member-'))
    // A member's name is the zip's to choose, so only its ending reaches the disk.
    const pathOf = (name: string): string => join(folder, `member${/\.\w{1,10}$/.exec(name)?.[0] ?? ''}`)
    try {
      const needed = /\.shp$/i.test(member) ? visible.filter((name) => belongsToShapefile(name, member)) : [member]
      await withZip(path, async (zip) => {
        for (const name of needed) await writeFile(pathOf(name), zip.stream(name))
      })
      const fileName = basename(member)
      yield await openMember({
        path: pathOf(member),
        fileName,
        scratch: folder,
        scope: members.length > 1 ? fileName : undefined,
      })
    } finally {
      await rm(folder, { recursive: true, force: true })
    }
  }
  return joinParts(members.map((name) => ({ name, open: () => open(name) })))
}
