import type { Member } from './member.ts'

/** Records that are taken for one thing, best first. */
export interface Group {
  members: [Member, ...Member[]]
}

/** Starts with every record alone, and joins groups. The records are given best first, and groups keep that order. */
export class Groups {
  readonly #places = new Map<Member, { order: number; group: Group }>()

  constructor(members: readonly Member[]) {
    for (const member of members) this.#places.set(member, { order: this.#places.size, group: { members: [member] } })
  }

  has(member: Member): boolean {
    return this.#places.has(member)
  }

  of(member: Member): Group {
    return this.#placeOf(member).group
  }

  /** The joined group is the one whose lead was the better. */
  join(a: Group, b: Group): void {
    if (a === b) return
    const order = (member: Member): number => this.#placeOf(member).order
    const [kept, ended] = order(a.members[0]) < order(b.members[0]) ? [a, b] : [b, a]
    for (const member of ended.members) this.#placeOf(member).group = kept
    kept.members.push(...ended.members)
    kept.members.sort((first, second) => order(first) - order(second))
  }

  all(): Group[] {
    const groups: Group[] = []
    for (const [member, { group }] of this.#places) if (group.members[0] === member) groups.push(group)
    return groups
  }

  #placeOf(member: Member): { order: number; group: Group } {
    const place = this.#places.get(member)
    if (!place) throw new Error(`${member.key} is in no group.`)
    return place
  }
}

export const anyPair = (a: Group, b: Group, test: (first: Member, second: Member) => boolean): boolean =>
  a.members.some((first) => b.members.some((second) => test(first, second)))
