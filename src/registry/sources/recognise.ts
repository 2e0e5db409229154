import { type Feature, type FeatureSet, type Layout, type Part, type Sample, UnknownKind } from './feature.ts'
import { lists } from './layouts/lists.ts'
import { mapped } from './layouts/mapped.ts'
import { osmExport } from './layouts/osm-export.ts'
import { plateau } from './layouts/plateau.ts'
import { towns } from './layouts/towns.ts'
import { projectionFrom } from './values/projection.ts'

/** From the most particular to the most general. The first that knows a file reads it. */
const LAYOUTS: Layout[] = [mapped, osmExport, plateau, towns, lists]
const SAMPLE_SIZE = 500

export type Given = Pick<Sample, 'fileName' | 'area' | 'mapping' | 'scope'>

async function sampleOf(set: FeatureSet, given: Given): Promise<Sample> {
  // GeoJSON leaves out empty properties, so a mapped column may first appear late in the file.
  const sought = Object.values(given.mapping?.columns ?? {}).flat()
  const headings = new Set<string>()
  const features: Feature[] = []
  for await (const batch of set.batches()) {
    for (const feature of batch) {
      if (features.length < SAMPLE_SIZE) features.push(feature)
      for (const heading in feature.properties) headings.add(heading)
    }
    if (features.length === SAMPLE_SIZE && (set.format === 'table' || sought.every((each) => headings.has(each)))) break
  }
  return { ...given, features, headings: [...headings], project: await projectionFrom(given.mapping?.crs ?? set.crs) }
}

/** Decides what kind of source some features are, by their attributes. */
export async function recognise(set: FeatureSet, given: Given): Promise<Part> {
  const sample = await sampleOf(set, given)
  if (sample.features.length === 0)
    throw new UnknownKind(`The file holds no ${set.format === 'CityGML' ? 'buildings' : 'records'}.`)
  for (const layout of LAYOUTS) {
    const reading = layout(sample)
    if (!reading) continue
    return {
      description: { ...reading.description, format: set.format },
      async *batches() {
        const read = reading.start()
        let number = 0
        for await (const batch of set.batches()) yield batch.map((feature) => read(feature, ++number))
      },
    }
  }
  throw new UnknownKind(
    `This is no kind of source that the registry knows: it needs a name, and an address or coordinates, and has ${sample.headings.slice(0, 30).join(', ') || 'no attributes'}. ` +
      'Describe its columns with --mapping.',
  )
}
