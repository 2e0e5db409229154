import { closeSync, mkdirSync, openSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { municipalityByCode } from '../../../src/registry/addresses/index.ts'

// A made-up city as dense as central Tokyo, in three real formats. PLATEAU has every building. OpenStreetMap has six in
// ten, drawn a little out of place, and names one in six. A register has one in twenty, half without coordinates.

/** In the names of one building in ten. */
export const COMMON_WORD = 'マンション'
const PLOT = { east: 0.000155, north: 0.000126 }
const PLOTS_A_TOWN = 24
const TOWNS_A_WARD = 10
const SYLLABLES = [...'アカサタナハマヤラワキシチニミリクスツヌフムユルセテネメレコソトホモヨロ']
const KANJI = [...'青赤白黒松竹梅桜山川谷原田野岡沢森泉浜若']

/** The same for the same arguments, from 0 up to 1. */
function chance(index: number, salt: number): number {
  const mixed = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b)
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32
}

const spell = (letters: string[], number: number, length: number): string =>
  Array.from({ length }, (_, place) => letters[Math.floor(number / letters.length ** place) % letters.length]).join('')

/** In the names of about five buildings. */
export const rareWord = (number: number): string => `${spell(SYLLABLES, number * 7919, 4)}ーザ`
export const BUILDINGS_A_RARE_WORD = 30

function building(index: number, side: number) {
  const [column, row] = [index % side, Math.floor(index / side)]
  const [across, up] = [Math.floor(column / PLOTS_A_TOWN), Math.floor(row / PLOTS_A_TOWN)]
  const ward = String(13101 + ((Math.floor(across / TOWNS_A_WARD) + 5 * Math.floor(up / TOWNS_A_WARD)) % 23))
  const town = (across % TOWNS_A_WARD) + TOWNS_A_WARD * (up % TOWNS_A_WARD)
  const floors = 1 + Math.floor(chance(index, 1) ** 3 * 14)
  const kind = chance(index, 2)
  return {
    ward,
    floors,
    longitude: 139.6 + column * PLOT.east,
    latitude: 35.6 + row * PLOT.north,
    townGroup: `${ward}${String(town + 1).padStart(3, '0')}001`,
    address: `東京都${municipalityByCode(ward)?.name}${spell(KANJI, town, 2)}町1丁目${1 + (row % PLOTS_A_TOWN)}-${1 + (column % PLOTS_A_TOWN)}`,
    name: `${rareWord(Math.floor(index / BUILDINGS_A_RARE_WORD))} ${kind < 0.1 ? COMMON_WORD : 'ビル'} ${index % BUILDINGS_A_RARE_WORD}号館`,
    isNamed: kind < 1 / 6,
    isMapped: kind < 0.6,
    isRegistered: kind < 0.05,
  }
}

type Building = ReturnType<typeof building>

/** An L of six corners. */
function feature({ longitude, latitude }: Building, index: number, shift: number, properties: object): string {
  const [wide, deep] = [0.65 + 0.25 * chance(index, 3), 0.65 + 0.25 * chance(index, 4)]
  // biome-ignore format: a list of corners
  const corners = [[0, 0], [wide, 0.03], [wide, deep / 2], [wide * 0.7, deep / 2], [wide * 0.7, deep], [0.02, deep], [0, 0]]
  const ring = corners.map(([x = 0, y = 0]) => [
    longitude + (x + shift) * PLOT.east,
    latitude + (y + shift) * PLOT.north,
  ])
  const coordinates = [ring.map((position) => position.map((degrees) => Math.round(degrees * 1e7) / 1e7))]
  return JSON.stringify({ type: 'Feature', properties, geometry: { type: 'Polygon', coordinates } })
}

const COLLECTION = { head: '{"type":"FeatureCollection","features":[\n', between: ',\n', tail: '\n]}\n' }

const SOURCES = {
  'plateau-2023.geojson': {
    ...COLLECTION,
    line: (it: Building, index: number) =>
      feature(it, index, 0, {
        建物ID: `${it.ward}-bldg-${index + 1}`,
        '13_区市町村コード_大字・町コード_町・丁目コード': it.townGroup,
        measuredHeight: it.floors * 3.5 + 2,
      }),
  },
  'osm-buildings.geojson': {
    ...COLLECTION,
    line: (it: Building, index: number) =>
      it.isMapped &&
      feature(it, index, 0.08 * chance(index, 5), {
        id: `way/${index + 1}`,
        building: 'yes',
        ...(it.isNamed && { name: it.name, 'addr:full': it.address, 'building:levels': String(it.floors) }),
      }),
  },
  'register.csv': {
    head: '建物番号,施設名称,所在地,緯度,経度,建物構造,地上階数,建築年\n',
    between: '\n',
    tail: '\n',
    line(it: Building, index: number) {
      const position =
        index % 2 ? [(it.latitude + PLOT.north / 4).toFixed(6), (it.longitude + PLOT.east / 4).toFixed(6)] : ['', '']
      return (
        it.isRegistered &&
        [`B${index}`, it.name, it.address, ...position, 'RC', it.floors, 1960 + (index % 60)].join(',')
      )
    },
  },
}

/** Writes the three sources, and gives their paths. */
export function writeCity(folder: string, buildings: number): string[] {
  mkdirSync(folder, { recursive: true })
  const side = Math.ceil(Math.sqrt(buildings))
  return Object.entries(SOURCES).map(([name, { head, between, tail, line }]) => {
    const file = openSync(join(folder, name), 'w')
    let [text, separator] = [head, '']
    for (let index = 0; index < buildings; index++) {
      const written = line(building(index, side), index)
      if (!written) continue
      text += separator + written
      separator = between
      if (text.length < 1 << 20) continue
      writeSync(file, text)
      text = ''
    }
    writeSync(file, text + tail)
    closeSync(file)
    return join(folder, name)
  })
}
