import Ajv from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import { readContract } from '../../scripts/codegen/contract.ts'
import { importSources } from '../../src/ingest/registry/import-sources.ts'
import { siteWithJobs } from '../support/jobs.ts'

export const { bundle, operations, tools, servers } = readContract('spec')

/** What the spec's examples name. */
const EXAMPLES = {
  dataset: 'population',
  table: '11111111-1111-4111-8111-111111111111',
  document: '22222222-2222-4222-8222-222222222222',
  job: '33333333-3333-4333-8333-333333333333',
  tokenId: '44444444-4444-4444-8444-444444444444',
}

export const MISSING = {
  dataset: 'no-such-dataset',
  table: '99999999-9999-4999-8999-999999999991',
  document: '99999999-9999-4999-8999-999999999992',
  job: '99999999-9999-4999-8999-999999999993',
  tokenId: '99999999-9999-4999-8999-999999999994',
}

/** Adds a dataset like the one in the spec's examples: a table in two versions, a document and a failed upload. Every text in it has `mark`. */
export async function addExampleDataset(t, dataset, mark, changes) {
  const rows = (west) => `市区町村コード,市区町村名,人口\n13101,${mark}東町,66680\n13102,${mark}${west},169179\n`
  await t.write({
    [`${dataset}/${mark}人口.csv`]: rows('旧町'),
    [`${dataset}/${mark}人口の概要.md`]: `# 人口の概要\n\n${mark}の人口は増えています。\n\n## 世帯\n\n世帯の数も増えています。\n`,
  })
  const [table, document] = await t.import(dataset, {
    dataset,
    changes: {
      title: `${mark}の人口`,
      tags: ['人口', mark],
      groups: ['statistics', mark],
      license: { id: mark, title: mark, url: null },
      ...changes,
    },
  })
  const id = table.resourceId
  await t.finish(t.root.replaceFile({ id, file: rows('西町') }))
  const failed = await t.finish(t.root.replaceFile({ id, format: 'json', file: `{${mark}` }))
  return { dataset, table: id, document: document.resourceId, job: failed.id }
}

/** A site on which every operation's example succeeds, for a sysadmin. */
export async function exampleSite(settings = {}) {
  const t = await siteWithJobs(settings)
  await importSources(t.site, { paths: ['examples/district'] })
  const ids = await addExampleDataset(t, 'population', '公開', { organization: 'city' })
  await t.root.createOrganization({ name: 'former-office', title: '旧出張所' })
  await t.root.setMember({ name: 'city', user: 'analyst', role: 'member' })
  return { ...t, ids: { ...ids, tokenId: (await t.root.createToken({ user: 'analyst' })).id } }
}

/** An operation's example, aimed at a dataset and its files. */
export function exampleOf(operation, ids) {
  const aim = (text, [key, example]) => text.replaceAll(`"${example}"`, `"${ids[key] ?? MISSING[key]}"`)
  return JSON.parse(Object.entries(EXAMPLES).reduce(aim, JSON.stringify(operation.example)))
}

/** Whether an operation's example names a dataset, or something in one. */
export const isAimed = ({ example }) =>
  [EXAMPLES.dataset, EXAMPLES.table, EXAMPLES.document, EXAMPLES.job].some((id) => JSON.stringify(example).includes(id))

export const isChange = ({ role, method }) => role !== undefined && method !== 'get'

/** Calls an operation over HTTP, with no help from the generated client. */
export function callRest(app, operation, input, { token = undefined, ...init } = {}) {
  const given = (place) => operation.fields.filter((field) => field.place === place && input[field.name] !== undefined)
  const entries = (place) => given(place).map(({ name, header = name }) => [header, input[name]])
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(input[name]))
  const query = new URLSearchParams(
    entries('query').flatMap(([name, value]) => [value].flat().map((one) => [name, one])),
  )
  const hasJson = operation.fields.some((field) => field.place === 'body')
  return app.request(`${path}?${query}`, {
    method: operation.method.toUpperCase(),
    body: hasJson ? JSON.stringify(Object.fromEntries(entries('body'))) : input.file,
    ...init,
    headers: {
      'Content-Type': 'application/json',
      ...Object.fromEntries(entries('header')),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...init.headers,
    },
  })
}

/** What is to be reinstated or purged has to be deleted first. */
export async function prepare(t, operation, input) {
  const [, thing] = /^(?:reinstate|purge)(.+)/.exec(operation.id) ?? []
  if (thing) await t.root[`delete${thing}`](input)
}

/** Each table comes after those that it refers to. */
const CHANGED_TABLES = [
  ...[
    'organizations',
    'groups',
    'users',
    'members',
    'tokens',
    'passwords',
    'sessions',
    'datasets',
    'datasetTags',
    'datasetGroups',
  ],
  ...['formerGroups', 'resources', 'versions', 'jobs', 'auditLog'],
]

/** The rows that changes touch, and a way to put them back, which is far quicker than making another site. */
export async function snapshot({ site: { db } }) {
  const rows = {}
  // PostgreSQL gives rows in another order once it has vacuumed.
  const byContent = (a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)
  for (const table of CHANGED_TABLES) rows[table] = (await db.selectFrom(table).selectAll().execute()).sort(byContent)
  const restore = () =>
    db.transaction().execute(async (transaction) => {
      for (const table of CHANGED_TABLES.toReversed()) await transaction.deleteFrom(table).execute()
      for (const table of CHANGED_TABLES)
        if (rows[table].length > 0) await transaction.insertInto(table).values(rows[table]).execute()
    })
  return { rows, restore }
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
