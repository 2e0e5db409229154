import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Command, daicho, run } from '../harness/programs.ts'
import { writeCity } from '../registry/city.ts'
import { makeDatasets } from '../search/catalog.ts'

export interface SiteSize {
  rows: number
  sections: number
  datasets: number
  buildings: number
}

/** A site that holds what the spec's examples name, among as much else as its size says. */
export interface BenchSite {
  data: string
  token: string
  table: string
  document: string
}

export const SMALL: SiteSize = { rows: 50, sections: 3, datasets: 10, buildings: 0 }

export const large = (scale: number): SiteSize => ({
  rows: Math.ceil(200_000 * scale),
  sections: Math.ceil(2000 * scale),
  datasets: Math.ceil(10_000 * scale),
  buildings: Math.ceil(50_000 * scale),
})

const times = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n')

/** In each edition one row in a hundred differs. */
export const populationCsv = (rows: number, edition: number): string =>
  `市区町村コード,市区町村名,人口,緯度,経度\n${times(rows, (index) => {
    const people = ((index * 7919) % 100_000) + (index % 100 === 0 ? edition : 1)
    return `${100_000 + index},第${index % 5000}町,${people},${35 + (index % 997) / 1000},${139 + (index % 991) / 1000}`
  })}\n`

function portalDump(count: number): string {
  const results = makeDatasets(count).map(({ title, description, files }, index) => ({
    id: `dataset-${index}`,
    name: `dataset-${index}`,
    title: index % 10 === 0 ? `${title} 人口` : title,
    notes: description,
    organization: { name: `office-${index % 200}`, title: `Office ${index % 200}` },
    tags: [{ name: `tag-${index % 3000}` }],
    resources: files.map(({ name }, file) => ({
      id: `${index}-${file}`,
      name,
      url: `https://example.org/${file}.csv`,
    })),
  }))
  return JSON.stringify({ success: true, result: { count, results } })
}

export async function buildSite(folder: string, { rows, sections, datasets, buildings }: SiteSize): Promise<BenchSite> {
  const [data, files] = [join(folder, 'data'), join(folder, 'population')]
  const command = async (...args: string[]): Promise<string> => (await run(daicho(...args, '--data', data))).stdout
  await mkdir(files, { recursive: true })

  await command('registry', 'import', '--json', join(import.meta.dirname, '../../../examples/district'))
  if (buildings > 0) await command('registry', 'import', '--json', ...writeCity(join(folder, 'city'), buildings))
  await writeFile(join(folder, 'portal.json'), portalDump(datasets))
  await command('harvest', join(folder, 'portal.json'))

  const section = (index: number): string => `# 第${index}章\n\n${`第${index}町の人口は増えています。`.repeat(30)}\n`
  await writeFile(join(files, '概要.md'), times(sections, section))
  let outcomes = ''
  for (const edition of [1, 2]) {
    await writeFile(join(files, '人口.csv'), populationCsv(rows, edition))
    const labels = ['--dataset', 'population', '--organization', 'city', '--group', 'statistics', '--tag', '人口']
    outcomes = await command('import', files, '--json', ...labels)
  }
  const idOf = (ending: string): string =>
    JSON.parse(outcomes.split('\n').find((line) => line.includes(ending)) ?? '').resourceId
  const token = await command('token', 'create', '--user', 'operator', '--sysadmin')
  return { data, token: token.trim(), table: idOf('.csv'), document: idOf('.md') }
}

export const serve = ({ data }: BenchSite): Command =>
  daicho('serve', '--data', data, '--port', '0', '--rate-limit', 'off')
