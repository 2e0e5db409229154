import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openSource } from '../../../src/registry/sources/index.ts'

async function inFolder(work) {
  const folder = await mkdtemp(join(tmpdir(), 'daicho-test-'))
  return work(folder).finally(() => rm(folder, { recursive: true }))
}

/** A file's description and all of its items. */
export const readPath = (path, options = {}) =>
  inFolder(async (scratch) => {
    const { description, batches } = await openSource({ path, scratch, ...options })
    const items = []
    for await (const batch of batches()) items.push(...batch)
    return { description, items }
  })

/** The same for a file with this content. */
export const read = (fileName, content, options = {}) =>
  inFolder(async (folder) => {
    await writeFile(join(folder, fileName), content)
    return readPath(join(folder, fileName), options)
  })

export const square = (east = 139.7, north = 35.6, side = 0.001) =>
  [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
    [0, 0],
  ].map(([x, y]) => [Number((east + x * side).toFixed(7)), Number((north + y * side).toFixed(7))])

export const polygon = (...rings) => ({ type: 'Polygon', coordinates: rings.length > 0 ? rings : [square()] })
export const feature = (properties, geometry = polygon(), id = undefined) => ({
  type: 'Feature',
  id,
  properties,
  geometry,
})
export const collection = (features, more = {}) => JSON.stringify({ type: 'FeatureCollection', ...more, features })
