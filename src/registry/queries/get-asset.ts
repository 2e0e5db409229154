import { NotFound } from '../../../generated/problems.ts'
import type { Operation } from '../../context/context.ts'
import { type Found, findBuilding } from './find-building.ts'
import { type Generation, readRegistry } from './generation.ts'
import { followLeads, nearbyBuildings } from './neighbours.ts'
import { sourcesOf, toRecord, townSourceOf } from './record.ts'

async function mustFind(generation: Generation, id: string): Promise<Found> {
  const found = await findBuilding(generation, id)
  if ('absence' in found) throw new NotFound(found.absence)
  return found
}

export const getAsset: Operation<'getAsset'> = ({ id }, { db }) =>
  readRegistry(db, async (generation) => {
    const found = await mustFind(generation, id)
    const relations = await followLeads(generation, found.building.relations)
    const nearby = await nearbyBuildings(generation, found.id, found.building.location)
    return Object.assign(toRecord(found, generation), {
      relations,
      nearby,
      townSource: townSourceOf(found.building, generation),
    })
  })

export const getAssetSources: Operation<'getAssetSources'> = ({ id }, { db }) =>
  readRegistry(db, async (generation) => sourcesOf((await mustFind(generation, id)).building, generation))
