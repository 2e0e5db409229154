import { compareAddresses } from '../addresses/index.ts'
import { groupBy, only } from '../lists.ts'
import type { Member } from './member.ts'

const precision = (member: Member): number => member.address?.local.length ?? 0

const mayBeAt = (a: Member, b: Member): boolean =>
  a.address !== undefined && b.address !== undefined && compareAddresses(a.address, b.address) !== 'different'

/** The sets of two or more records with one name and one address. A short address that fits two others joins neither. */
export function sameListings(members: readonly Member[]): Member[][] {
  const sets: Member[][] = []
  for (const namesakes of groupBy(members, (member) => member.listing).values()) {
    const places: Member[][] = []
    for (const member of namesakes.sort((a, b) => precision(b) - precision(a))) {
      const place = only(places.filter((others) => others.every((other) => mayBeAt(member, other))))
      if (place) place.push(member)
      else places.push([member])
    }
    sets.push(...places.filter((place) => place.length > 1))
  }
  return sets
}
