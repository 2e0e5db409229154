import type { BuildingArea } from '../../../generated/types.ts'
import type { Database } from '../../storage/database.ts'
import type { RegistryTables, TallyTable } from '../../storage/schema/registry.ts'
import { NO_TOWN, townSlugChoices } from '../identity/paths.ts'
import { distinct } from '../lists.ts'
import type { BuildingFacts } from '../stored-building.ts'
import type { Whereabouts } from '../towns/locate.ts'
import { insertAll, selectAll } from './batches.ts'

type Slug = RegistryTables['registrySlugs']
export type Tally = Omit<TallyTable, 'area' | 'since' | 'until'>

/** The parent of the prefectures. */
export const JAPAN = ''

const placeOf = ({ municipality, town }: Whereabouts): string => `${municipality.code}/${town?.key ?? ''}`

/** Names the places of one area's buildings, and counts the buildings in each. */
export class Places {
  readonly #newSlugs: Slug[] = []
  readonly tallies = new Map<string, Tally>()
  readonly #holders: Map<string, string>
  readonly #areas = new Map<string, BuildingArea>()

  private constructor(slugs: Slug[]) {
    this.#holders = new Map(slugs.map(({ parent, slug, place }) => [`${parent}/${slug}`, place]))
  }

  /** Gives each town its slug, and stores those that are new. */
  static async reserve(transaction: Database, whereabouts: readonly Whereabouts[]): Promise<Places> {
    const codes = distinct(whereabouts.map(({ municipality }) => municipality.code))
    const slugs = transaction.selectFrom('registrySlugs').selectAll()
    const places = new Places(await selectAll(codes, (chunk) => slugs.where('parent', 'in', chunk).execute()))
    for (const each of whereabouts) places.areaOf(each)
    await insertAll(transaction, 'registrySlugs', places.#newSlugs)
    return places
  }

  areaOf(whereabouts: Whereabouts): BuildingArea {
    const place = placeOf(whereabouts)
    const known = this.#areas.get(place)
    if (known) return known
    const { municipality: ward, town } = whereabouts
    const { prefecture } = ward
    const area = {
      prefecture: { code: prefecture.code, name: prefecture.name, slug: prefecture.slug },
      ward: { code: ward.code, name: ward.name, slug: ward.slug },
      machiAza: { code: town?.townId ?? null, name: town?.name ?? null, slug: this.#slugOf(whereabouts) },
    }
    this.#areas.set(place, area)
    return area
  }

  count(whereabouts: Whereabouts, { area, fields, location }: BuildingFacts): void {
    const { municipality, town } = whereabouts
    const levels = [
      [municipality.prefecture.code, JAPAN, area.prefecture, municipality.prefecture.kana],
      [municipality.code, municipality.prefecture.code, area.ward, municipality.kana],
      [placeOf(whereabouts), municipality.code, area.machiAza, town?.kana ?? null],
    ] as const
    for (const [place, parent, names, kana] of levels) {
      const tally = this.tallies.get(place) ?? { place, parent, ...names, kana, ...NONE }
      this.tallies.set(place, tally)
      tally.buildings++
      if (fields.type !== undefined) tally.withType++
      if (fields.yearBuilt !== undefined) tally.withYearBuilt++
      if (fields.heightM !== undefined) tally.withHeightM++
      if (fields.owner !== undefined) tally.withOwner++
      if (location) tally.withLocation++
    }
  }

  #slugOf(whereabouts: Whereabouts): string {
    if (!whereabouts.town) return NO_TOWN
    const [parent, place] = [whereabouts.municipality.code, placeOf(whereabouts)]
    const holderOf = (slug: string): string | undefined => this.#holders.get(`${parent}/${slug}`)
    const slug = townSlugChoices(whereabouts.town).find((choice) => (holderOf(choice) ?? place) === place)
    if (!slug) throw new Error(`No slug is left for ${place}.`)
    if (!holderOf(slug)) this.#newSlugs.push({ parent, slug, place })
    this.#holders.set(`${parent}/${slug}`, place)
    return slug
  }
}

const NONE = { buildings: 0, withType: 0, withYearBuilt: 0, withHeightM: 0, withOwner: 0, withLocation: 0 }
