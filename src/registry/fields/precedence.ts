import { z } from 'zod'
import { dateOf, hasOutline, type Member, type Source } from '../joining/member.ts'
import { compareText } from '../lists.ts'
import type { BuildingFields, SourceKind } from '../record.ts'
import { RegistryError } from '../registry-error.ts'

export type Field = keyof BuildingFields
type Ranked = Field | 'geometry'

const AS_KNOWN: SourceKind[] = ['register', 'mapped', 'facilities', 'shelters', 'osm', 'plateau']
const AS_REGISTERED: SourceKind[] = ['register', 'mapped', 'plateau', 'facilities', 'shelters', 'osm']
const AS_MEASURED: SourceKind[] = ['plateau', 'register', 'mapped', 'shelters', 'facilities', 'osm']

const KINDS: Record<Ranked, SourceKind[]> = {
  name: AS_KNOWN,
  address: AS_KNOWN,
  type: AS_REGISTERED,
  owner: AS_REGISTERED,
  yearBuilt: AS_REGISTERED,
  floorsAbove: AS_REGISTERED,
  floorsBelow: AS_REGISTERED,
  heightM: AS_MEASURED,
  structure: AS_REGISTERED,
  floorAreaM2: AS_REGISTERED,
  geometry: AS_MEASURED,
}
const USUAL_RANK = 50

export const FIELDS = Object.keys(KINDS).filter((field) => field !== 'geometry') as Field[]

/** For a field, the sources or kinds of source that the publisher prefers, best first. */
export type Rules = Partial<Record<Ranked, string[]>>

const rulesSchema = z.partialRecord(z.enum([...FIELDS, 'geometry']), z.array(z.string()))

/** Checks a rules file. A misspelt source would otherwise be passed over in silence. */
export function parseRules(json: unknown, sourceIds: readonly string[]): Rules {
  const parsed = rulesSchema.safeParse(json)
  if (!parsed.success) {
    const shape = `Give a list of sources for any of ${Object.keys(KINDS).join(', ')}, as in {"heightM": ["osm"]}.`
    throw new RegistryError(`The rules of precedence cannot be read. ${shape}\n${z.prettifyError(parsed.error)}`)
  }
  const known = [...AS_KNOWN, ...sourceIds]
  const unknown = Object.values(parsed.data).flatMap((names) => names.filter((name) => !known.includes(name)))
  if (unknown.length > 0) {
    throw new RegistryError(`The rules of precedence name ${unknown.join(', ')}. Use any of: ${known.join(', ')}.`)
  }
  return parsed.data
}

const placeIn = (list: readonly string[], name: string): number =>
  list.includes(name) ? list.indexOf(name) : list.length

/** Says whose value wins. Nothing in it depends on when, or in what order, sources were imported. */
export class Precedence {
  readonly #rules: Rules

  constructor(rules: Rules = {}) {
    this.#rules = rules
  }

  /** Sorts best first. */
  compare(field: Ranked, a: Member, b: Member): number {
    return (
      this.#standing(field, a.source) - this.#standing(field, b.source) ||
      compareText(dateOf(b) ?? '', dateOf(a) ?? '') ||
      compareText(a.key, b.key)
    )
  }

  /** The order in which records may lead a building: outlines, points, and those without coordinates. */
  leadsFirst(members: readonly Member[]): Member[] {
    const standings = new Map<Source, number>()
    const ranked = members.map((member) => {
      const standing = standings.get(member.source) ?? this.#standing('geometry', member.source)
      standings.set(member.source, standing)
      return { member, standing, drawn: hasOutline(member) ? 0 : member.shape ? 1 : 2, date: dateOf(member) ?? '' }
    })
    ranked.sort(
      (a, b) =>
        a.drawn - b.drawn ||
        a.standing - b.standing ||
        compareText(b.date, a.date) ||
        compareText(a.member.key, b.member.key),
    )
    return ranked.map(({ member }) => member)
  }

  /** Lower is better: by the publisher's list, then the mapping's rank, then the kind of source. */
  #standing(field: Ranked, { sourceId, description: { kind, rank } }: Source): number {
    const preferred = this.#rules[field] ?? []
    const listed = Math.min(placeIn(preferred, sourceId), placeIn(preferred, kind))
    return listed * 1e6 - (rank ?? USUAL_RANK) * 1e3 + placeIn(KINDS[field], kind)
  }
}
