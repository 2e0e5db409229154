import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Precedence } from '../../src/registry/fields/precedence.ts'
import { resolveFields } from '../../src/registry/fields/resolve.ts'
import { joinRecords } from '../../src/registry/joining/join.ts'
import { toMember } from '../../src/registry/joining/member.ts'
import { RUNS, world } from './worlds.ts'

// Without a database, enough worlds can be tried to meet the rare ties that only an order of import could break.

const precedence = new Precedence()

function outcomeOf(members) {
  const keysOf = (group) => group.members.map(({ key }) => key)
  const { buildings, unplaced } = joinRecords(members, precedence)
  const described = buildings.map((building) => {
    const { fields, conflicts } = resolveFields(building.members, precedence)
    return { records: keysOf(building), venues: building.venues.map(keysOf), fields, conflicts }
  })
  return [described, unplaced.map(keysOf)]
}

test('records in any order give the same buildings, fields and conflicts', () => {
  const members = world.map(({ towns, ...sources }) =>
    Object.entries(sources).flatMap(([sourceId, records]) => {
      const source = { sourceId, description: { kind: sourceId.split('-')[0], rank: null, date: null } }
      return records.map((record) => toMember(source, record))
    }),
  )
  const orders = members.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })))
  fc.assert(
    fc.property(orders, ([given, shuffled]) => {
      expect(outcomeOf(shuffled)).toEqual(outcomeOf(given))
    }),
    { ...RUNS, numRuns: 30 * RUNS.numRuns },
  )
})
