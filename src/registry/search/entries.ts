import type { Insertable } from 'kysely'
import type { AssetSummary, BuildingArea } from '../../../generated/types.ts'
import type { EntryTable } from '../../storage/schema/registry.ts'
import { bandOf } from '../../storage/spatial-index.ts'
import { normalize } from '../../text/normalize.ts'
import { parseAddress } from '../addresses/index.ts'
import { nameKey } from '../joining/names.ts'
import type { StoredBuilding, StoredUnplaced, StoredVenue } from '../stored-building.ts'
import { areaFacets, facet, heightBucket, IS_BUILDING, lacks, tileFacets, yearBucket } from './facets.ts'
import { addressTokens, BREAK, nameTokens } from './words.ts'

export const TEXT_INDEX = 'registryText'

export interface Entry {
  columns: Insertable<EntryTable>
  tokens: string
}

// Hits come in the order of their keys, so a key's top bits put what people look for ahead of nameless footprints.
const TIER = 2 ** 40
const [NAMED, WITH_VENUES, UNPLACED, NAMELESS] = [0, TIER, 2 * TIER, 3 * TIER]

export const UNPLACED_ROWS = { start: UNPLACED, end: NAMELESS }

export const entryRow = (ledgerRow: number, { fields, venues }: StoredBuilding): number =>
  ledgerRow + (fields.name !== undefined ? NAMED : venues.length > 0 ? WITH_VENUES : NAMELESS)

export const ownerKey = (owner: string): string => normalize(owner).replace(/\s/g, '')

const venueNames = ({ name, otherNames }: StoredVenue): string[] => (name === null ? otherNames : [name, ...otherNames])
const keysOf = (names: string[]): string | null => names.map(nameKey).join(' ') || null

/** A shelter's name is its school's, and does not say what people look for. */
const KIND_WORDS = new Map([
  ['shelter', '避難所 shelter'],
  ['emergency-site', '避難場所 emergency site'],
])
const venueWords = (venue: StoredVenue): string[] => [
  ...venueNames(venue),
  ...venue.kinds.flatMap((kind) => KIND_WORDS.get(kind) ?? []),
]

/** Makes the rows and words by which one area's buildings and facilities are found. */
export class EntryMaker {
  readonly #area: string
  readonly #since: number
  readonly #areaTokens = new Map<BuildingArea, string>()

  constructor(area: string, since: number) {
    this.#area = area
    this.#since = since
  }

  ofBuilding(ledgerRow: number, id: string, building: StoredBuilding): Entry {
    const { fields, location, path, venues } = building
    const { name = null, address = null, type = null, yearBuilt = null, floorsAbove = null, heightM = null } = fields
    const summary: AssetSummary = {
      kind: 'building',
      id,
      name,
      path,
      address,
      type,
      yearBuilt,
      floorsAbove,
      heightM,
      location,
    }
    if (venues.length > 0) summary.venues = venues.flatMap((venue) => venue.name ?? [])

    const rivals = building.conflicts.flatMap(({ field, values }) =>
      field === 'address' ? values.map(({ value }) => String(value)) : [],
    )
    const addresses = [address, ...rivals, ...venues.map((venue) => venue.address)]
    const names = [...(name === null ? [] : [name]), ...building.otherNames, ...venues.flatMap(venueWords)]
    const tokens = [
      this.#words(names, addresses, building.area),
      IS_BUILDING,
      type === null ? lacks('type') : facet('type', type),
      yearBuilt === null ? lacks('yearBuilt') : facet('year', yearBucket(yearBuilt)),
      heightM === null ? lacks('heightM') : facet('height', heightBucket(heightM)),
      ...(location ? tileFacets(location) : [lacks('location')]),
    ]
    const columns = this.#columns(entryRow(ledgerRow, building), name, location, JSON.stringify(summary))
    columns.id = id
    columns.otherNameKeys = keysOf(building.otherNames)
    columns.venueKeys = keysOf(venues.flatMap(venueNames))
    columns.lead = building.lead ?? null
    columns.band = location && bandOf(location.latitude)
    columns.yearBuilt = yearBuilt
    columns.heightM = heightM
    columns.ownerKey = fields.owner === undefined ? null : ownerKey(fields.owner)
    return { columns, tokens: tokens.join(' ') }
  }

  /** It has no band, so that the spatial index holds buildings alone. */
  ofUnplaced(row: number, unplaced: StoredUnplaced): Entry {
    const { venue, area } = unplaced
    const tokens = [
      this.#words(venueWords(venue), [venue.address], area),
      ...(venue.location ? tileFacets(venue.location) : []),
    ]
    const columns = this.#columns(row + UNPLACED, venue.name, venue.location, JSON.stringify(unplaced))
    columns.otherNameKeys = keysOf(venue.otherNames)
    return { columns, tokens: tokens.join(' ') }
  }

  #columns(row: number, name: string | null, location: AssetSummary['location'], summary: string): Entry['columns'] {
    return {
      row,
      area: this.#area,
      since: this.#since,
      id: null,
      lead: null,
      band: null,
      longitude: location?.longitude ?? null,
      latitude: location?.latitude ?? null,
      yearBuilt: null,
      heightM: null,
      nameKey: name === null ? null : nameKey(name),
      otherNameKeys: null,
      venueKeys: null,
      ownerKey: null,
      summary,
    }
  }

  #words(names: string[], addresses: Array<string | null>, area: BuildingArea | undefined): string {
    const texts = new Set(names.map((name) => nameTokens(name).join(' ')))
    for (const address of addresses)
      if (address !== null) texts.add([...addressTokens(inFull(address, area)), BREAK].join(' '))
    if (area) texts.add(this.#wordsOfArea(area))
    return [...texts].join(' ')
  }

  #wordsOfArea(area: BuildingArea): string {
    const { prefecture, ward, machiAza } = area
    const known = this.#areaTokens.get(area)
    if (known) return known
    const slugs = [prefecture.slug, ward.slug, machiAza.name === null ? '' : machiAza.slug].join(' ')
    const written = addressTokens(`${prefecture.name}${ward.name}${machiAza.name ?? ''}`)
    const tokens = [...written, BREAK, ...nameTokens(slugs), ...areaFacets(area)].join(' ')
    this.#areaTokens.set(area, tokens)
    return tokens
  }
}

/** An address from its prefecture on, however much of that the source left out. */
function inFull(address: string, area: BuildingArea | undefined): string {
  if (!area || address.startsWith(`${area.prefecture.name}${area.ward.name}`)) return address
  const { municipality, local, rest } = parseAddress(address, area.ward.code)
  return municipality ? `${municipality.prefecture.name}${municipality.name}${local} ${rest}` : address
}
