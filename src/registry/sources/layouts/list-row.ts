import { municipalityByCode, parseAddress } from '../../addresses/index.ts'
import { type BuildingFields, HAZARDS, type Hazard, type SourceItem, type SourceRecord } from '../../record.ts'
import { type Feature, type Sample, skip } from '../feature.ts'
import { defined, measuresOf, overridden, textOf, unlessEmpty } from '../values/cells.ts'
import type { Cells } from '../values/columns.ts'
import { placeFeature } from '../values/geometry.ts'
import { publicOwner } from '../values/owners.ts'
import { isInsideBuilding, isOpenAir, structureOf, typeOf } from '../values/vocabulary.ts'

/** What a column of a list of facilities or buildings can hold. */
// biome-ignore format: a table
const LIST_ROLES = [
  'id', 'serial', 'name', 'wing', 'kana', 'romaji', 'alias', 'url', 'date',
  'address', 'addressDetail', 'prefecture', 'municipality', 'town', 'lot', 'municipalityCode', 'latitude', 'longitude',
  'type', 'owner', 'tenure', 'host', 'yearBuilt', 'floorsAbove', 'floorsBelow', 'heightM', 'structure', 'floorAreaM2',
  'plateauId', 'osmId', 'wikidata', 'gsiId', ...HAZARDS,
] as const
export type ListRole = (typeof LIST_ROLES)[number]
export type ListCells = Cells<ListRole>

export interface ListRules {
  venueKind: string
  /** What every row is. Otherwise each row is judged by what it says. */
  kind?: SourceRecord['kind']
  /** The public body that the list says owns what it lists. */
  owner?: string
  publicOwners?: string[]
}

type RowReader = (cells: ListCells, feature: Feature, number: number) => SourceItem

const SHARED_IDS = { plateauId: 'plateau', osmId: 'osm', wikidata: 'wikidata', gsiId: 'gsi' } as const
const YES = /^(?:1|true|yes|[○〇◯◎●✓✔]|可|有り?|あり|対象|該当)$/i
const NOT_OWNED = /借|リース|民間|民有|私有|[国都道府県]有/
const OWN_PROPERTY = /^[市区町村]有?$/

function addressOf(cells: ListCells): string | undefined {
  const [prefecture = '', municipality = '', town, lot = ''] = [
    textOf(cells.prefecture),
    textOf(cells.municipality),
    textOf(cells.town),
    textOf(cells.lot),
  ]
  return textOf(cells.address) ?? (town && `${prefecture}${municipality}${town}${lot}`)
}

/** The address decides, since a code column often names the list's publisher, whose camp may be far away. */
function municipalityOf(cells: ListCells, address: string | undefined, area?: string): string | undefined {
  const named = `${textOf(cells.prefecture) ?? ''}${textOf(cells.municipality) ?? ''}`
  const listed = municipalityByCode(textOf(cells.municipalityCode) ?? '') ?? parseAddress(named, area).municipality
  return (address ? parseAddress(address, listed?.code).municipality : listed)?.code
}

function buildingFields(cells: ListCells): BuildingFields {
  // One column may hold both: 地上3階地下1階.
  const floors = textOf(cells.floorsAbove)?.normalize('NFKC') ?? ''
  const floorsAbove = /地上\s*(\d+)/.exec(floors)?.[1] ?? (floors.includes('地下') ? undefined : floors)
  const floorsBelow = cells.floorsBelow ?? /地下\s*(\d+)/.exec(floors)?.[1]
  return { structure: structureOf(cells.structure), ...measuresOf({ ...cells, floorsAbove, floorsBelow }) }
}

function ownerOf(cells: ListCells, rules: ListRules): string | undefined {
  const stated = textOf(cells.owner)
  if (stated && !OWN_PROPERTY.test(stated)) return publicOwner(stated, rules.publicOwners)
  const tenure = textOf(cells.tenure) ?? ''
  const ownersOwn = rules.owner !== undefined && tenure.startsWith(`${rules.owner.slice(-1)}有`)
  return NOT_OWNED.test(tenure) && !ownersOwn ? undefined : rules.owner
}

function kindOf(cells: ListCells, described: BuildingFields, name: string, rules: ListRules): SourceRecord['kind'] {
  // A tenant's row gives the floors and year of the landlord's building.
  const where = `${name} ${textOf(cells.address) ?? ''} ${textOf(cells.addressDetail) ?? ''}`
  if (isInsideBuilding(where) || textOf(cells.host)?.includes('民間')) return 'venue'
  const isBuilt = (described.floorsAbove ?? described.structure ?? described.heightM) !== undefined
  if (isBuilt) return 'building'
  // A designated shelter is indoors by law, whatever it is called.
  if (rules.venueKind !== 'shelter' && isOpenAir(name)) return 'site'
  return described.yearBuilt === undefined ? 'venue' : 'building'
}

function hazardsOf(cells: ListCells): Hazard[] | undefined {
  const hazards = HAZARDS.filter((hazard) => YES.test(String(cells[hazard]).normalize('NFKC').trim()))
  return hazards.length > 0 ? hazards : undefined
}

function identifiersOf(cells: ListCells): string[] | undefined {
  const identifiers = Object.entries(SHARED_IDS).flatMap(([role, scheme]) => {
    const id = textOf(cells[role as keyof typeof SHARED_IDS])
    return id ? `${scheme}:${id}` : []
  })
  return identifiers.length > 0 ? identifiers : undefined
}

/** Starts a pass over a list: each row becomes a building, a venue or a site, under an ID that no other row has. */
export function startList(found: ListRules, { area, project, scope, mapping }: Sample): RowReader {
  const { kind: mappedKind, venueKind, owner, publicOwners } = mapping ?? {}
  const kindOfAll = mappedKind === 'town' ? undefined : mappedKind
  const rules = overridden(found, { kind: kindOfAll, venueKind, owner, publicOwners })
  const seen = new Map<string, number>()
  function unique(id: string): string {
    const count = (seen.get(id) ?? 0) + 1
    seen.set(id, count)
    return count === 1 ? id : `${id}#${count}`
  }

  return (cells, feature, number) => {
    const name = [textOf(cells.name), textOf(cells.wing)].filter(Boolean).join(' ') || undefined
    const address = addressOf(cells)
    const { geometry, repair } = placeFeature(feature.geometry, cells.longitude, cells.latitude, project)
    const described = buildingFields(cells)
    const kind = rules.kind ?? kindOf(cells, described, name ?? '', rules)
    const isBuilding = kind === 'building'
    const identifiers = identifiersOf(cells)
    // A serial number shifts when a row is inserted, and would hand a building's permanent ID to its neighbour.
    const listedId = textOf(cells.id ?? (isBuilding ? undefined : cells.serial))
    const ownId = textOf(cells.gsiId) ?? (listedId && scope ? `${scope}/${listedId}` : listedId)
    const where = address ?? (geometry && String(geometry.coordinates.flat(3).slice(0, 2)))
    if (!name && !isBuilding) return skip(ownId ?? `row/${number}`, 'no name')
    if (!where && !identifiers) return skip(ownId ?? name ?? `row/${number}`, 'no address or coordinates')

    const alias = textOf(cells.alias)
    const owner = isBuilding ? ownerOf(cells, rules) : undefined
    return defined<SourceRecord>({
      kind,
      sourceRecordId: unique(ownId ?? [name, where ?? identifiers?.[0]].filter(Boolean).join('@')),
      sourceUrl: textOf(cells.url)?.match(/^https?:\/\/\S+$/)?.[0],
      date: textOf(cells.date)?.match(/^\d{4}(?:-\d\d-\d\d)?/)?.[0],
      identifiers,
      municipalityCode: municipalityOf(cells, address, area),
      geometry,
      fields: defined({ name, address, ...(isBuilding && { ...described, type: typeOf(cells.type), owner }) }),
      names: unlessEmpty({
        kana: textOf(cells.kana),
        romaji: textOf(cells.romaji),
        others: alias ? [alias] : undefined,
      }),
      venue: isBuilding ? undefined : defined({ kind: rules.venueKind, hazards: hazardsOf(cells) }),
      repair,
    })
  }
}
