import type { FieldConflict, FieldValue } from '../../../generated/types.ts'
import { compareAddresses } from '../addresses/index.ts'
import type { Member } from '../joining/member.ts'
import { namesAgree } from '../joining/names.ts'
import { type BuildingFields, NARROWER } from '../record.ts'
import { FIELDS, type Field, type Precedence } from './precedence.ts'

export interface Resolved {
  fields: BuildingFields
  /** Whose value each field has. */
  suppliers: Partial<Record<Field, Member>>
  conflicts: FieldConflict[]
}

/** Classes that a source falls back on when it cannot tell. They yield to a narrower value, whoever gives it. */
const VAGUE = ['institutional', 'concrete', 'non-wood']

export const namesOf = ({ record: { fields, names } }: Member): string[] =>
  [fields.name, names?.kana, names?.romaji, ...(names?.others ?? [])].filter((name) => name !== undefined)

const stated = (member: Member, field: Field): FieldValue => member.record.fields[field] ?? ''
const narrows = (value: FieldValue, broad: FieldValue): boolean => NARROWER[broad]?.includes(String(value)) ?? false
const areClose = (a: number, b: number, least: number): boolean =>
  Math.abs(a - b) <= Math.max(least, 0.05 * Math.max(a, b))

function agree(field: Field, a: Member, b: Member): boolean {
  const [first, second] = [stated(a, field), stated(b, field)]
  if (first === second) return true
  switch (field) {
    case 'name':
      return namesOf(a).some((name) => namesOf(b).some((other) => namesAgree(name, other)))
    case 'address':
      return !!a.address && !!b.address && compareAddresses(a.address, b.address) !== 'different'
    case 'type':
    case 'structure':
      return narrows(first, second) || narrows(second, first)
    case 'heightM':
    case 'floorAreaM2':
      return areClose(Number(first), Number(second), 1)
    default:
      return false
  }
}

/** Chooses each field's value among a building's records, and notes where they really disagree. */
export function resolveFields(members: readonly Member[], precedence: Precedence): Resolved {
  const resolved: Resolved = { fields: {}, suppliers: {}, conflicts: [] }
  for (const field of FIELDS) {
    const witnesses = members.filter((member) => member.record.fields[field] !== undefined)
    const [best] = witnesses.length > 1 ? witnesses.sort((a, b) => precedence.compare(field, a, b)) : witnesses
    if (!best) continue
    const value = stated(best, field)
    const isVague = (field === 'type' || field === 'structure') && VAGUE.includes(String(value))
    const winner = (isVague && witnesses.find((member) => narrows(stated(member, field), value))) || best
    ;(resolved.fields as Record<Field, FieldValue>)[field] = stated(winner, field)
    resolved.suppliers[field] = winner

    const dissenters = witnesses.filter((member) => member !== winner && !agree(field, winner, member))
    if (dissenters.length === 0) continue
    const values = [winner, ...dissenters].map((member) => ({
      value: stated(member, field),
      sourceId: member.source.sourceId,
      sourceRecordId: member.record.sourceRecordId,
    }))
    resolved.conflicts.push({ field, values })
  }
  return resolved
}
