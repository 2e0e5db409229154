import { UnreadableFile } from '../../../formats/unreadable.ts'
import type { Position } from '../../record.ts'

/** From a file's east and north to longitude and latitude. */
export type Projection = (position: Position) => Position

/** The origins of Japan's 19 plane rectangular zones: degrees north, degrees east, and minutes east. */
// biome-ignore format: a table
const ZONES = [
  [33, 129, 30], [33, 131, 0], [36, 132, 10], [33, 133, 30], [36, 134, 20], [36, 136, 0], [36, 137, 10],
  [36, 138, 30], [36, 139, 50], [40, 140, 50], [44, 140, 15], [44, 142, 15], [44, 144, 15], [26, 142, 0],
  [26, 127, 30], [26, 124, 0], [26, 131, 0], [20, 136, 0], [26, 154, 0],
] as const

const MODERN_DATUM = '+ellps=GRS80'
const TOKYO_DATUM = '+ellps=bessel +towgs84=-146.414,507.337,680.507,0,0,0,0'
/** The EPSG code of zone I in JGD2011, JGD2000 and the old Tokyo datum. */
const FIRST_ZONES = [
  [6669, MODERN_DATUM],
  [2443, MODERN_DATUM],
  [30161, TOKYO_DATUM],
] as const
/** JGD2000 and JGD2011 are taken as WGS 84, as Japanese open data itself takes them. */
const AS_WGS84 = new Set([4326, 4979, 4612, 6667, 6668, 6697])

function definitionOf(code: number): string | undefined {
  if (code === 4301) return `+proj=longlat ${TOKYO_DATUM}`
  if (code === 3857) return 'EPSG:3857'
  for (const [first, datum] of FIRST_ZONES) {
    const zone = ZONES[code - first]
    if (zone) return `+proj=tmerc +lat_0=${zone[0]} +lon_0=${zone[1] + zone[2] / 60} +k=0.9999 ${datum} +units=m`
  }
  // UTM zones 51 to 55 in JGD2011, JGD2000 and WGS 84.
  const first = [6688, 3097, 32651].find((each) => code >= each && code < each + 5)
  return first === undefined ? undefined : `+proj=utm +zone=${51 + code - first} ${MODERN_DATUM}`
}

/** Takes an EPSG code in any spelling, a PROJ string or well-known text. Undefined when nothing needs to change. */
export async function projectionFrom(crs: string | undefined): Promise<Projection | undefined> {
  if (!crs || /CRS:?84$/i.test(crs)) return undefined
  const code = Number(/^(?:[^[+]*EPSG[^[+]*?\b)?(\d+)$/i.exec(crs.trim())?.[1])
  if (AS_WGS84.has(code)) return undefined
  const { default: proj4 } = await import('proj4')
  try {
    const converter = proj4(definitionOf(code) ?? withDatumShift(crs), 'EPSG:4326')
    return ([east, north]) => {
      const [longitude = Number.NaN, latitude = Number.NaN] = converter.forward([east, north])
      return [longitude, latitude]
    }
  } catch (cause) {
    const advice = 'Give "crs" in a mapping, as an EPSG code used in Japan or as a PROJ string.'
    throw new UnreadableFile(`The coordinate system ${crs.slice(0, 80)} is not known. ${advice}`, { cause })
  }
}

/** A Shapefile names the Tokyo datum without its shift, and ignoring that would be wrong by 450 m. */
function withDatumShift(text: string): string {
  if (text.includes('TOWGS84')) return text
  return text.replace(/(DATUM\["(?:D_)?Tokyo",\s*SPHEROID\[[^\]]*\])/, '$1,TOWGS84[-146.414,507.337,680.507,0,0,0,0]')
}
