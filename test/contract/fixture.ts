import Ajv from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import { readContract } from '../../scripts/codegen/contract.ts'
import { importSources } from '../../src/ingest/registry/import-sources.ts'
import { testSite } from '../support/site.ts'

export const { bundle, operations, tools, servers } = readContract('spec')

/** The IDs that the spec's examples use. */
const EXAMPLE_TABLE = '11111111-1111-4111-8111-111111111111'
const EXAMPLE_DOCUMENT = '22222222-2222-4222-8222-222222222222'

export const MISSING = {
  dataset: 'no-such-dataset',
  table: '99999999-9999-4999-8999-999999999991',
  document: '99999999-9999-4999-8999-999999999992',
}

/** Imports a dataset like the one in the spec's examples. Every text in it has `mark`. */
export async function addExampleDataset(t, dataset, mark, changes) {
  await t.write({
    [`${dataset}/${mark}人口.csv`]: `市区町村コード,市区町村名,人口\n13101,${mark}東町,66680\n13102,${mark}西町,169179\n`,
    [`${dataset}/${mark}人口の概要.md`]: `# 人口の概要\n\n${mark}の人口は増えています。\n\n## 世帯\n\n世帯の数も増えています。\n`,
  })
  const [table, document] = await t.import(dataset, {
    dataset,
    changes: {
      title: `${mark}の人口`,
      tags: ['人口', mark],
      groups: ['統計', mark],
      license: { id: mark, title: mark, url: null },
      ...changes,
    },
  })
  return { dataset, table: table.resourceId, document: document.resourceId }
}

/** A site on which every operation's example succeeds. */
export async function exampleSite(settings = {}) {
  const t = await testSite(settings)
  await importSources(t.site, { paths: ['examples/district'] })
  return { ...t, ids: await addExampleDataset(t, 'population', '公開', { organization: 'city' }) }
}

/** An operation's example, aimed at a dataset and its files. */
export function exampleOf(operation, { dataset, table, document }) {
  const text = JSON.stringify(operation.example)
  return JSON.parse(
    text
      .replaceAll(EXAMPLE_TABLE, table)
      .replaceAll(EXAMPLE_DOCUMENT, document)
      .replaceAll('"population"', `"${dataset}"`),
  )
}

/** Calls an operation over HTTP, with no help from the generated client. */
export function callRest(app, operation, input, { token = undefined, ...init } = {}) {
  const given = (place) => operation.fields.filter((field) => field.place === place && input[field.name] !== undefined)
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(input[name]))
  const query = new URLSearchParams(
    given('query').flatMap(({ name }) => [input[name]].flat().map((value) => [name, value])),
  )
  const hasBody = operation.fields.some((field) => field.place === 'body')
  return app.request(`${path}?${query}`, {
    method: operation.method.toUpperCase(),
    body: hasBody
      ? JSON.stringify(Object.fromEntries(given('body').map(({ name }) => [name, input[name]])))
      : undefined,
    ...init,
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
      ...init.headers,
    },
  })
}

/** The same schema, but a property that it does not declare is a fault too. */
function closed(schema) {
  if (typeof schema !== 'object' || schema === null) return schema
  if (Array.isArray(schema)) return schema.map(closed)
  const copy = Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, closed(value)]))
  return schema.type === 'object' && schema.properties ? { additionalProperties: false, ...copy } : copy
}

const ajv = addFormats(new Ajv({ strict: false }))

export function faultsOf(schema, value) {
  const validate = ajv.compile(closed(schema))
  return validate(value) ? [] : validate.errors
}
