import type { CitableResults, DatasetHit, PassageHit } from '../../../../generated/types.ts'
import type { Context, Operation } from '../../../context/context.ts'
import { placeOf } from '../../../documents/place.ts'
import { describeResource } from '../../resources/describe-resource.ts'
import { searchDatasets } from '../../search/search-datasets.ts'
import { downloadUrl } from '../../urls.ts'
import { searchPassages } from '../passages/search-passages.ts'

type Result = CitableResults['results'][number]

const PASSAGES = { k: 8, per_resource: 2, max_chars: 4000 }
const DATASETS = { offset: 0, limit: 5 }
const FILES_OF_A_DATASET = 2

function passageResult(hit: PassageHit): Result {
  const { source, unit, cursor, text } = hit
  const title = [source.resourceName, placeOf(unit, hit)].filter(Boolean).join(' · ')
  return { id: `${source.resourceId}:${cursor}`, title, url: source.fileUrl, text }
}

/** A dataset, then those of its matching files that no passage stands for. */
async function datasetResults(context: Context, dataset: DatasetHit, quoted: Set<string>): Promise<Result[]> {
  const results = [{ id: `dataset:${dataset.name}`, title: dataset.title, url: dataset.url, text: dataset.description }]
  for (const { id } of dataset.matchedFiles.filter((file) => !quoted.has(file.id)).slice(0, FILES_OF_A_DATASET)) {
    const file = await describeResource(context, { id })
    const url = file.version === null ? (file.url ?? dataset.url) : downloadUrl(context.baseUrl, id, file.version)
    results.push({ id, title: file.name, url, text: file.description || dataset.title })
  }
  return results
}

export const searchCitable: Operation<'searchCitable'> = async ({ query: q }, context) => {
  const [passages, datasets] = await Promise.all([
    searchPassages({ q, semantic: true, ...PASSAGES }, context),
    searchDatasets({ q, semantic: true, ...DATASETS }, context),
  ])
  const quoted = new Set(passages.items.map(({ source }) => source.resourceId))
  const ofPassages = passages.items.map(passageResult)
  const ofDatasets = (await Promise.all(datasets.items.map((each) => datasetResults(context, each, quoted)))).flat()
  const warnings = datasets.partial ? ['No dataset holds every word. These hold fewer of them.'] : []
  return {
    // A table that holds every word comes before documents that do not.
    results: passages.partial && !datasets.partial ? [...ofDatasets, ...ofPassages] : [...ofPassages, ...ofDatasets],
    warnings: [...new Set([...warnings, ...passages.warnings, ...datasets.warnings])],
  }
}
