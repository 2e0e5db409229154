import { randomUUID } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { wordOf } from '../search/catalog.ts'

const PAGE = 1000
const TIME = '2022-06-13T05:08:28.981660'

function makeDataset(index: number, organizations: object[]) {
  const id = randomUUID()
  const words = (seed: number, count: number): string =>
    Array.from({ length: count }, (_, place) => wordOf((seed * 31 + place * 977) % 5000)).join(' ')
  return {
    id,
    name: `dataset-${index}`,
    title: words(index, 5),
    notes: words(index + 1, 10),
    maintainer: words(index % 500, 2),
    metadata_created: TIME,
    metadata_modified: TIME,
    license_id: 'CC-BY-4.0',
    organization: organizations[index % organizations.length],
    groups: [{ name: `group-${index % 14}` }],
    extras: [{ key: 'frequency', value: 'yearly' }],
    // Most have a few, and some have a hundred: 14 on average, as on Tokyo's portal.
    resources: Array.from({ length: index % 10 === 0 ? 104 : 4 }, (_, position) => ({
      id: randomUUID(),
      package_id: id,
      position,
      name: words(index + position, 6),
      description: '',
      format: 'CSV',
      url: `https://files.example/${index}/${position}.csv`,
      created: TIME,
      last_modified: null,
      revision_id: randomUUID(),
      size: 1024,
    })),
  }
}

/** Writes pages of `package_search` in `dump/`, and for the peer the same datasets and resources as lines of JSON. */
export async function writeDump(folder: string, count: number): Promise<void> {
  const organizations = Array.from({ length: 30 }, (_, index) => ({ id: randomUUID(), name: `office-${index}` }))
  const addLines = (name: string, rows: object[]): Promise<void> =>
    writeFile(join(folder, name), rows.map((row) => `${JSON.stringify(row)}\n`).join(''), { flag: 'a' })
  await mkdir(join(folder, 'dump'))
  for (let start = 0; start < count; start += PAGE) {
    const results = Array.from({ length: Math.min(PAGE, count - start) }, (_, index) =>
      makeDataset(start + index, organizations),
    )
    await writeFile(
      join(folder, 'dump', `${start}.json`),
      JSON.stringify({ success: true, result: { count, results } }),
    )
    await addLines(
      'datasets.jsonl',
      results.map(({ resources: _, ...dataset }) => dataset),
    )
    await addLines(
      'resources.jsonl',
      results.flatMap(({ resources }) => resources),
    )
  }
}
