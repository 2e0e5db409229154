// `npm start`: serves real tables from the vega-datasets package, and a made-up district for the registry.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { serverSettings } from '../src/app/settings.ts'
import { withStores } from '../src/app/stores.ts'
import { commandWith, settingsFrom } from '../src/cli/command.ts'
import { serve } from '../src/cli/serve.ts'
import type { Stores } from '../src/context/context.ts'
import { importFiles } from '../src/ingest/import/import-files.ts'
import { importSources } from '../src/ingest/registry/import-sources.ts'

const ROOT = join(import.meta.dirname, '..')
const VEGA = join(ROOT, 'node_modules/vega-datasets')

/** Tables that their publishers have placed in the public domain or under an open licence, with a group for each. */
const TABLES: Record<string, string> = {
  'seattle-weather.csv': 'Environment',
  'co2-concentration.csv': 'Environment',
  'penguins.json': 'Environment',
  'iowa-electricity.csv': 'Economy',
  'us-employment.csv': 'Economy',
  'gapminder.json': 'Economy',
  'airports.csv': 'Transport',
}

interface Listing {
  path: string
  title?: string
  description: string
  licenses: { name: string; title: string; path?: string }[]
  sources?: { title: string; path?: string }[]
}

async function fill(stores: Stores): Promise<void> {
  await importSources(stores, { paths: [join(ROOT, 'examples/district')], publishSources: true })
  const { resources }: { resources: Listing[] } = JSON.parse(await readFile(join(VEGA, 'datapackage.json'), 'utf8'))
  for (const { path, title, description, licenses, sources = [] } of resources.filter(({ path }) => TABLES[path])) {
    const credits = [...sources, { title: 'vega-datasets', path: 'https://github.com/vega/vega-datasets' }]
    const changes = {
      ...{ title, description, organization: 'vega-datasets', tags: ['demo'], groups: [TABLES[path] ?? ''] },
      license: licenses.map(({ name, title, path = null }) => ({ id: name, title, url: path }))[0],
      credits: credits.map(({ title, path = null }) => ({ title, url: path })),
    }
    const [outcome] = await importFiles(stores, { paths: [join(VEGA, 'data', path)], changes })
    if (outcome?.status === 'failed') throw new Error(`${path}: ${outcome.message}`)
  }
}

const welcome = (url: string): string => `
The tables come from vega-datasets, and each names its own source and licence. The district is made up.

Paste this into an MCP client's settings:

${JSON.stringify({ mcpServers: { daicho: { type: 'http', url: `${url}/mcp` } } }, null, 2)}

or run:  claude mcp add --transport http daicho ${url}/mcp
and ask: "Which month is the wettest in Seattle?"

People start at ${url}/ and programs at ${url}/docs`

const flags = commandWith('demo', serverSettings).parse().opts()
// Its own folder, so that the demo never mixes with a real site.
const settings = settingsFrom(serverSettings, { data: join(ROOT, '.cache/demo'), ...flags })
console.error('Reading the demo files…')
await withStores(settings, fill)
await serve(settings, (url) => console.log(welcome(url)))
