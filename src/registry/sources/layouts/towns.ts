import {
  municipalityByCode,
  municipalityByName,
  officialTownName,
  parseAddress,
  townKey,
} from '../../addresses/index.ts'
import type { SourceItem, Town } from '../../record.ts'
import { type Feature, hasOutline, type Layout, type Sample, skip } from '../feature.ts'
import { PUBLISHERS, unknownPublisher } from '../publishers.ts'
import { defined, textOf } from '../values/cells.ts'
import { type Cells, columnsBy, LATITUDE, LONGITUDE, MUNICIPALITY_CODE } from '../values/columns.ts'
import { placeFeature } from '../values/geometry.ts'

/** The Address Base Registry (in its Japanese and English headings), Geolonia, and the census's small areas. */
const HEADINGS = {
  townId: [/^町字id$|^machiazaid$/],
  town: [
    /^大字・?町名$|^oazacho$/,
    /^大字町丁目名$|^town$/,
    /^sname$|^moji$/,
    /^町丁・?[字目]等?名?$|^町字名?$|^町名$/,
  ],
  kana: [/^(?:大字・?町|大字町丁目)名カナ$|^oazachok(?:ana)?$/],
  romaji: [/^(?:大字・?町|大字町丁目)名(?:英字|ローマ字)$|^oazachor(?:oma)?$/],
  chome: [/^丁目名?$|^chome$/],
  hamlet: [/^小字名$|^koaza$|^小字・通称名$/],
  hamletKana: [/^小字名カナ$|^koazak(?:ana)?$/],
  hamletRomaji: [/^小字名英字$|^koazar(?:oma)?$/],
  abolished: [/^廃止日$|^abltdate$/],
  code: [...MUNICIPALITY_CODE, /^keycode$/],
  prefecture: [/^都道府県名$|^prefname$/],
  municipality: [/^市区町村名$|^cityname$/],
  /** Boundaries are often named by their whole address. */
  name: [/^name$|^名称$|^label$/],
  latitude: LATITUDE,
  longitude: LONGITUDE,
  point: [/^point$/],
}
export type TownCells = Cells<keyof typeof HEADINGS>

function municipalityOf(cells: TownCells, area?: string): string | undefined {
  const code = textOf(cells.code)
  // The census's key starts with the municipality.
  const stated = code && municipalityByCode(code.length > 6 ? code.slice(0, 5) : code)
  const written = `${textOf(cells.prefecture) ?? ''}${textOf(cells.municipality) ?? ''}${textOf(cells.name) ?? ''}`
  return (stated || parseAddress(written, area).municipality)?.code
}

/** A name without the prefecture and municipality that may stand before it. */
function ownName(written: string, area?: string): string {
  const municipality = parseAddress(written, area).municipality?.name
  const start = municipality ? written.indexOf(municipality) : -1
  return municipality && start >= 0 ? written.slice(start + municipality.length) : written
}

export function townOf(cells: TownCells, feature: Feature, { area, project }: Sample): SourceItem {
  const townId = textOf(cells.townId)?.padStart(7, '0')
  const municipalityCode = municipalityOf(cells, area)
  const town = textOf(cells.town) ?? ownName(textOf(cells.name) ?? '', area)
  const hamlet = textOf(cells.hamlet)
  const chome = textOf(cells.chome)?.replace(/^\d+$/, '$&丁目') ?? ''
  const name = officialTownName(town + chome || (hamlet ?? ''))
  const sourceRecordId = [municipalityCode, townId ?? name + (town && hamlet ? hamlet : '')].filter(Boolean).join('-')
  if (!name || name === '(大字なし)') return skip(sourceRecordId, 'no name')
  if (textOf(cells.abolished)) return skip(sourceRecordId, 'abolished town')
  // Some municipalities list only hamlets. Each then stands for its town, and the build keeps one of a name.
  const isHamlet = Boolean(town && hamlet)

  const point = Array.isArray(cells.point) ? cells.point : [cells.longitude, cells.latitude]
  const number = /(\d+)丁目/.exec(townKey(name))?.[1]
  const kana = textOf(town ? cells.kana : cells.hamletKana)?.normalize('NFKC')
  const romaji = textOf(town ? cells.romaji : cells.hamletRomaji)
  return defined<Town>({
    kind: 'town',
    sourceRecordId,
    municipalityCode,
    name,
    kana: kana && chome && number ? `${kana}${number}チョウメ` : kana,
    romaji: romaji && chome && number ? `${romaji} ${number}` : romaji,
    townId: isHamlet && townId ? `${townId.slice(0, 4)}000` : townId,
    geometry: placeFeature(feature.geometry, point[0], point[1], project).geometry,
  })
}

/** Polygons with nothing to go by but a name are towns when the names are addresses that stop at the town. */
function areNamedBoundaries({ features }: Sample, nameOf: (feature: Feature) => string): boolean {
  const towns = features.filter((feature) => {
    const { municipality, town, numbers } = parseAddress(nameOf(feature))
    const isPlace = (municipality && /^.{2,3}[都道府県]/.test(nameOf(feature))) || /(?:丁目|町)$/.test(nameOf(feature))
    return hasOutline(feature) && town && numbers.length === 0 && isPlace
  })
  return towns.length >= features.length * 0.7
}

/** Town lists are published a file to a municipality: mt_town_city131016.csv, 千代田区.json. */
function areaNamedBy(fileName: string): string | undefined {
  const code = /(?<!\d)\d{6}(?!\d)/.exec(fileName)?.[0]
  return (code ? municipalityByCode(code) : municipalityByName(fileName.replace(/\.\w+$/, '')))?.code
}

export const towns: Layout = (sample) => {
  const columns = columnsBy(HEADINGS)
  const roles = columns.rolesIn(sample.headings)
  const listsTowns = roles.has('town') && (roles.has('hamlet') || roles.has('townId') || !roles.has('name'))
  // The standard facility list has 町字ID and 所在地_町字 too, but beside the facility's name.
  if (sample.headings.some((heading) => /施設|住所$|所在地|避難/.test(heading))) return undefined
  const nameOf = (feature: Feature): string => textOf(columns.cellsOf(feature.properties).name) ?? ''
  if (!listsTowns && !areNamedBoundaries(sample, nameOf)) return undefined

  const placed = { ...sample, area: sample.area ?? areaNamedBy(sample.fileName) }
  const isGeolonia = roles.has('point') || (!roles.has('townId') && roles.has('hamlet') && roles.has('latitude'))
  const listed = roles.has('townId') ? PUBLISHERS.abr : unknownPublisher('towns', sample.fileName)
  return {
    description: isGeolonia ? PUBLISHERS.geolonia : listed,
    start: () => (feature) => townOf(columns.cellsOf(feature.properties), feature, placed),
  }
}
