import type { FieldEstimate } from '../../../generated/types.ts'
import { type Municipality, municipalityByCode } from '../addresses/index.ts'
import { around, BoxIndex, distanceM, type Location } from '../geometry/box.ts'
import type { Located, Member } from '../joining/member.ts'
import { least } from '../lists.ts'
import type { Gazetteer, TownMark } from './gazetteer.ts'

/** A building or a facility. */
export interface Thing {
  members: readonly Member[]
  position: Located | undefined
}

export interface InMunicipality {
  municipality: Municipality
  estimate?: FieldEstimate
}

const NEIGHBOUR_REACH_M = 250

export const municipalityOf = ({ address, record }: Member): Municipality | undefined =>
  address?.municipality ?? (record.municipalityCode ? municipalityByCode(record.municipalityCode) : undefined)

/** The best record's, unless it names only the city and another names its ward. */
function statedMunicipality(members: readonly Member[]): Municipality | undefined {
  const named = members.map(municipalityOf)
  const first = named.find(Boolean)
  return first && (named.find((place) => place?.cityCode === first.code) ?? first)
}

/** Finds municipalities for a set of neighbouring things, some of whose sources name none. */
export class MunicipalityFinder {
  readonly #things: readonly Thing[]
  readonly #gazetteer: Gazetteer
  #known: BoxIndex<{ at: Located; municipality: Municipality }> | undefined

  constructor(things: readonly Thing[], gazetteer: Gazetteer) {
    this.#things = things
    this.#gazetteer = gazetteer
  }

  find({ members, position }: Thing, boundary: TownMark | undefined): InMunicipality | undefined {
    const stated = statedMunicipality(members)
    const bounded = boundary?.municipality
    const municipality = bounded && stated?.cityCode !== bounded.code ? bounded : stated
    if (municipality) return { municipality }
    return position && (this.#fromNeighbour(position.shape) ?? this.#fromTownPoint(position.shape))
  }

  #fromNeighbour(point: Location): InMunicipality | undefined {
    this.#known ??= new BoxIndex(
      this.#things.flatMap(({ members, position }) => {
        const municipality = statedMunicipality(members)
        return position && municipality ? { at: position, municipality } : []
      }),
      ({ at }) => around(at.shape, 0),
    )
    for (const metres of [NEIGHBOUR_REACH_M / 8, NEIGHBOUR_REACH_M]) {
      const nearest = least(this.#known.search(around(point, metres)), ({ at }) => distanceM(at.shape, point))
      if (!nearest || distanceM(nearest.at.shape, point) > metres) continue
      const { at, municipality } = nearest
      const inputs = { sourceId: at.source.sourceId, sourceRecordId: at.record.sourceRecordId }
      return { municipality, estimate: { field: 'ward', value: municipality.name, method: 'nearest-building', inputs } }
    }
    return undefined
  }

  #fromTownPoint(point: Location): InMunicipality | undefined {
    const mark = this.#gazetteer.nearest(point)
    if (!mark?.municipality) return undefined
    const { municipality } = mark
    const inputs = { sourceId: mark.source.sourceId, town: mark.town.name }
    return { municipality, estimate: { field: 'ward', value: municipality.name, method: 'nearest-town-point', inputs } }
  }
}
