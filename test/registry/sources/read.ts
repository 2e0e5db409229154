import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { openSource } from '../../../src/registry/sources/index.ts'

/** A file's description and all of its items. */
export async function readPath(path, options = {}) {
  const source = await openSource({ path, ...options })
  try {
    const items = []
    for await (const batch of source.batches()) items.push(...batch)
    return { description: source.description, items }
  } finally {
    await source.close()
  }
}

/** The same for a file with this content. */
export async function read(fileName, content, options = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'daicho-test-'))
  try {
    await writeFile(join(folder, fileName), content)
    return await readPath(join(folder, fileName), options)
  } finally {
    await rm(folder, { recursive: true })
  }
}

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
