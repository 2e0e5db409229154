import { type Municipality, municipalityByCode, sameMunicipality, townKey } from '../addresses/index.ts'
import { around, BoxIndex, distanceM, type Location } from '../geometry/box.ts'
import { contains, type Shape, shapeOf } from '../geometry/shape.ts'
import type { Source } from '../joining/member.ts'
import { compareText, distinct, groupBy, least } from '../lists.ts'
import type { Town } from '../record.ts'

export interface ListedTown {
  source: Source
  town: Town
}

/** A town's record in one list, with its boundary or point if that list has one. */
export interface TownMark extends ListedTown {
  key: string
  municipality: Municipality | undefined
  shape: Shape | undefined
}
type Drawn = TownMark & { shape: Shape }

/** All that the lists say of a town. */
export type TownNames = Pick<Town, 'name' | 'kana' | 'romaji' | 'townId'>

/** Rural towns are wide. A point that may be of another municipality has to be much nearer. */
const REACH_M = 2500
const REACH_IN_DOUBT_M = 700

/** 丸の内1丁目 lies in 丸の内. */
export const withoutChome = (key: string): string => key.replace(/(?<=.)\d+丁目.*$/, '')

const mayLieIn = (mark: TownMark, municipality: Municipality | undefined): boolean =>
  !mark.municipality || !municipality || sameMunicipality(mark.municipality, municipality)

function toMark({ source, town }: ListedTown): TownMark {
  const municipality = town.municipalityCode ? municipalityByCode(town.municipalityCode) : undefined
  return { source, town, key: townKey(town.name), municipality, shape: town.geometry && shapeOf(town.geometry) }
}

/** The towns of every loaded list, by name and by place. */
export class Gazetteer {
  readonly #municipalities: Municipality[]
  readonly #byKey: Map<string, TownMark[]>
  readonly #chomes: Map<string, TownMark[]>
  readonly #boundaries: BoxIndex<Drawn>
  readonly #points: BoxIndex<Drawn>

  constructor(listed: readonly ListedTown[]) {
    const label = ({ source, town }: ListedTown): string => `${source.sourceId}\t${town.sourceRecordId}`
    const marks = listed.map(toMark).sort((a, b) => compareText(label(a), label(b)))
    this.#municipalities = distinct(marks.flatMap((mark) => mark.municipality ?? []))
    this.#byKey = groupBy(marks, (mark) => mark.key)
    this.#chomes = groupBy(marks, ({ key }) => (withoutChome(key) === key ? undefined : withoutChome(key)))
    const drawn = marks.filter((mark): mark is Drawn => mark.shape !== undefined)
    const index = (marks: Drawn[]): BoxIndex<Drawn> => new BoxIndex(marks, (mark) => mark.shape.box)
    this.#boundaries = index(drawn.filter((mark) => mark.shape.areaM2 > 0))
    this.#points = index(drawn.filter((mark) => mark.shape.areaM2 === 0))
  }

  /** Whether any list says which towns a municipality has. */
  lists(municipality: Municipality): boolean {
    return this.#municipalities.some((listed) => listed === municipality || listed.code === municipality.cityCode)
  }

  /** The smallest boundary around a point. */
  boundaryAt(point: Location): TownMark | undefined {
    const near = this.#boundaries.search(around(point, 0))
    return least(
      near.filter((mark) => contains(mark.shape, point)),
      (mark) => mark.shape.areaM2,
    )
  }

  /** The nearest town point, if any is near enough. `within` limits it to the chōme of one town. */
  nearest(point: Location, municipality?: Municipality, within?: string): Drawn | undefined {
    const fits = (mark: Drawn, metres: number): boolean => {
      const isCertain = within !== undefined || (mark.municipality !== undefined && mark.municipality === municipality)
      return (
        mayLieIn(mark, municipality) &&
        (within === undefined || withoutChome(mark.key) === within) &&
        distanceM(mark.shape, point) <= (isCertain ? metres : Math.min(metres, REACH_IN_DOUBT_M))
      )
    }
    for (const metres of [250, REACH_IN_DOUBT_M, REACH_M]) {
      const near = this.#points.search(around(point, metres)).filter((mark) => fits(mark, metres))
      if (near.length > 0) return least(near, (mark) => distanceM(mark.shape, point))
    }
    return undefined
  }

  /** The records of a town or, for one that is listed only by its chōme, of those. */
  marksOf(key: string, municipality: Municipality): TownMark[] {
    return (this.#byKey.get(key) ?? this.#chomes.get(key) ?? []).filter((mark) => mayLieIn(mark, municipality))
  }

  hasChomes(key: string, municipality: Municipality): boolean {
    return this.#chomes.get(key)?.some((mark) => mayLieIn(mark, municipality)) ?? false
  }

  namesOf(key: string, municipality: Municipality): TownNames | undefined {
    const marks = this.marksOf(key, municipality)
    // The Address Base Registry's spelling is the official one.
    const first = marks.find((mark) => mark.town.townId) ?? marks[0]
    if (!first) return undefined
    const given = (part: 'kana' | 'romaji'): string | undefined =>
      first.town[part] ?? marks.find((mark) => mark.town[part])?.town[part]
    const chome = first.key === key ? this.#chomes.get(key)?.find((mark) => mark.town.kana) : first
    const whole = chome && mayLieIn(chome, municipality) ? wholeTownOf(chome.town) : undefined
    if (first.key !== key) return whole
    const { name, townId } = first.town
    return { name, townId, kana: given('kana') ?? whole?.kana, romaji: given('romaji') ?? whole?.romaji }
  }
}

function wholeTownOf({ name, kana, romaji }: Town): TownNames {
  return {
    name: name.replace(/[一二三四五六七八九十]+丁目.*$/, ''),
    kana: kana?.replace(/\s*[0-9０-９]+\s*チ[ョヨ]ウメ.*$/, ''),
    romaji: romaji?.replace(/\s+\d+$/, ''),
  }
}
