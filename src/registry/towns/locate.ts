import type { FieldEstimate } from '../../../generated/types.ts'
import { type Municipality, sameMunicipality, townKeysOf } from '../addresses/index.ts'
import type { Precedence } from '../fields/precedence.ts'
import { distanceM } from '../geometry/box.ts'
import type { Source } from '../joining/member.ts'
import { distinct, groupBy, least, only } from '../lists.ts'
import { type Gazetteer, type TownMark, type TownNames, withoutChome } from './gazetteer.ts'
import { MunicipalityFinder, type Thing } from './municipality.ts'

export interface Whereabouts {
  municipality: Municipality
  town: (TownNames & { key: string }) | undefined
  /** The record that states the town, unless it is estimated. */
  witness: Witness | undefined
  estimates: FieldEstimate[]
}

interface Witness {
  source: Source
  sourceRecordId: string
}

/** A town that a boundary or an address gives. */
interface Stated {
  key: string
  witness: Witness
}

type Guess = Pick<FieldEstimate, 'method' | 'inputs'> & { key: string }

/** A thing, with what is known of its place before any guessing. */
interface Known extends Thing {
  municipality: Municipality
  estimate: FieldEstimate | undefined
  stated: Stated | undefined
  /** The town in an address, where the municipality's list lacks it. It is used when all else fails. */
  unconfirmed: Stated | undefined
  group: string | undefined
}

function shares(keys: string[]): Map<string, number> {
  return new Map([...groupBy(keys, (key) => key)].map(([key, votes]) => [key, votes.length / keys.length]))
}

/** Finds the municipality and town of each of a set of neighbouring things. */
export class Locator {
  readonly #gazetteer: Gazetteer
  readonly #precedence: Precedence
  readonly #known = new Map<Thing, Known>()
  readonly #groups: Map<string, Known[]>
  readonly #votes = new Map<string, Guess | undefined>()
  /** How addresses spell the towns that no list has. */
  readonly #written = new Map<string, string>()
  readonly #towns = new Map<string, Whereabouts['town']>()

  constructor(things: readonly Thing[], gazetteer: Gazetteer, precedence: Precedence) {
    this.#gazetteer = gazetteer
    this.#precedence = precedence
    const finder = new MunicipalityFinder(things, gazetteer)
    for (const thing of things) {
      const { members, position } = thing
      const boundary = position && gazetteer.boundaryAt(position.shape)
      const found = finder.find(thing, boundary)
      if (!found) continue
      const { municipality, estimate } = found
      const code = members.find((member) => member.record.townGroup)?.record.townGroup
      const group = code && `${municipality.code} ${code}`
      const [stated, unconfirmed] = this.#statedTown(thing, municipality, boundary)
      this.#known.set(thing, { members, position, municipality, estimate, stated, unconfirmed, group })
    }
    this.#groups = groupBy(this.#known.values(), (known) => known.group)
  }

  hasMunicipality(thing: Thing): boolean {
    return this.#known.has(thing)
  }

  /** Undefined when not even the municipality can be told. */
  locate(thing: Thing): Whereabouts | undefined {
    const known = this.#known.get(thing)
    if (!known) return undefined
    const { stated } = known
    const needsGuess = !stated || this.#gazetteer.hasChomes(stated.key, known.municipality)
    const guess = needsGuess ? (this.#byGroup(known, stated?.key) ?? this.#byPoint(known, stated?.key)) : undefined
    const basis = stated ?? (guess ? undefined : known.unconfirmed)
    const key = guess?.key ?? basis?.key
    const municipality = (key && this.#wardOf(key, known.municipality)) || known.municipality
    const town = key === undefined ? undefined : this.#town(key, municipality)

    const estimates = known.estimate ? [known.estimate] : []
    if (guess && town && guess.key !== stated?.key) {
      const { method, inputs } = guess
      estimates.push({ field: stated ? 'chome' : 'machiAza', value: town.name, method, inputs })
      if (!stated && municipality !== known.municipality) {
        estimates.push({ field: 'ward', value: municipality.name, method, inputs })
      }
    }
    return { municipality, town, witness: basis?.witness, estimates }
  }

  #statedTown({ members }: Thing, municipality: Municipality, boundary?: TownMark): [Stated?, Stated?] {
    const addressed = members
      .filter(({ address }) => address?.town)
      .sort((a, b) => this.#precedence.compare('address', a, b))
    const confirmed: Stated[] = []
    let unconfirmed: Stated | undefined
    for (const { address, source, record } of addressed) {
      if (!address?.town || (address.municipality && !sameMunicipality(address.municipality, municipality))) continue
      const witness = { source, sourceRecordId: record.sourceRecordId }
      const key = townKeysOf(address).find((each) => this.#gazetteer.marksOf(each, municipality).length > 0)
      const written = { key: address.town, witness }
      if (!key && address.townName && !this.#written.has(address.town))
        this.#written.set(address.town, address.townName)
      if (key) confirmed.push({ key, witness })
      else if (!this.#gazetteer.lists(municipality)) confirmed.push(written)
      else unconfirmed ??= written
    }
    const bounded = boundary && {
      key: boundary.key,
      witness: { source: boundary.source, sourceRecordId: boundary.town.sourceRecordId },
    }
    const first = bounded ?? confirmed[0]
    // A boundary, or a short address, may give the town and leave the chōme to another address.
    const chome = first && confirmed.find(({ key }) => key !== first.key && withoutChome(key) === first.key)
    return [chome ? { ...chome, witness: bounded?.witness ?? chome.witness } : first, unconfirmed]
  }

  #byPoint({ position, municipality }: Known, within?: string): Guess | undefined {
    const mark = position && this.#gazetteer.nearest(position.shape, municipality, within)
    if (!mark) return undefined
    const inputs = { sourceId: mark.source.sourceId, distanceM: Math.round(distanceM(mark.shape, position.shape)) }
    return { key: mark.key, method: 'nearest-town-point', inputs }
  }

  /** Votes on the town first, so that its chōme do not split its vote, and then on the chōme. */
  #byGroup({ group }: Known, within?: string): Guess | undefined {
    if (!group) return undefined
    const ballot = `${group} ${within ?? ''}`
    if (!this.#votes.has(ballot)) {
      const voters = this.#groups.get(group) ?? []
      const town = within ?? this.#vote(voters)
      const key = town && (this.#vote(voters, town) ?? town)
      const inputs = { townGroup: group.slice(group.indexOf(' ') + 1), buildings: voters.length }
      this.#votes.set(ballot, key && voters.length > 1 ? { key, method: 'code-group-majority', inputs } : undefined)
    }
    return this.#votes.get(ballot)
  }

  /** Stated towns outweigh nearest points, but one stray address does not outweigh a group whose points agree. */
  #vote(voters: readonly Known[], within?: string): string | undefined {
    const counted = (key: string | undefined): string[] => {
      if (key === undefined) return []
      if (within === undefined) return [withoutChome(key)]
      return key !== within && withoutChome(key) === within ? [key] : []
    }
    const statements = voters.flatMap(({ stated }) => counted(stated?.key))
    const stated = shares(statements)
    const nearest = shares(voters.flatMap((voter) => counted(this.#byPoint(voter, within)?.key)))
    const weight = Math.min(0.9 * statements.length, 10)
    const score = (key: string): number => weight * (stated.get(key) ?? 0) + (nearest.get(key) ?? 0)
    return least(distinct([...stated.keys(), ...nearest.keys()]), (key) => -score(key))
  }

  /** A source may name only the city, where the town's list names the ward. */
  #wardOf(key: string, city: Municipality): Municipality | undefined {
    const places = this.#gazetteer.marksOf(key, city).flatMap((mark) => mark.municipality ?? [])
    return only(distinct(places.filter((place) => place.cityCode === city.code)))
  }

  #town(key: string, municipality: Municipality): Whereabouts['town'] {
    const label = `${municipality.code} ${key}`
    if (!this.#towns.has(label)) {
      const names = this.#gazetteer.namesOf(key, municipality) ?? { name: this.#written.get(key) ?? key }
      this.#towns.set(label, { ...names, key })
    }
    return this.#towns.get(label)
  }
}
