import { harvest } from '../../../src/ingest/harvest/harvest.ts'

export const idOf = (number) => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`

export const resource = (number, fields = {}) => ({
  id: idOf(1000 + number),
  name: `File ${number}`,
  format: 'CSV',
  url: `http://files.test/${number}/data.csv`,
  created: '2020-01-02T03:04:05.678901',
  last_modified: null,
  size: 1024,
  ...fields,
})

/** A dataset as CKAN writes it. */
export const dataset = (number, fields = {}) => ({
  id: idOf(number),
  name: `set-${number}`,
  title: `Dataset ${number}`,
  notes: '',
  private: false,
  state: 'active',
  author: '',
  maintainer: '統計課',
  revision_id: idOf(77),
  metadata_created: '2020-01-02T03:04:05.678901',
  metadata_modified: '2021-01-02T03:04:05.678901',
  license_id: 'CC-BY-4.0',
  license_title: 'Attribution 4.0',
  license_url: 'https://creativecommons.org/licenses/by/4.0/',
  owner_org: idOf(900),
  organization: {
    id: idOf(900),
    name: 'city',
    title: '見本市',
    description: '',
    image_url: '',
    created: '2019-01-01T00:00:00',
  },
  groups: [],
  tags: [],
  extras: [{ key: '更新頻度', value: '毎年' }],
  resources: [resource(number)],
  ...fields,
})

export const LATER = '2022-01-01T00:00:00.000001'

export const searchReply = (results, count = results.length) =>
  JSON.stringify({ success: true, result: { count, results } })

/** No name resolves, so nothing but an address on loopback can be reached. */
export const offline = {
  allowHosts: [],
  fetchPauseMs: 0,
  lookup: (name, _options, done) => done(Object.assign(new Error(name), { code: 'ENOTFOUND' })),
}

/** Harvests, and gives each outcome. */
export async function harvested({ site }, source, request = {}) {
  const outcomes = []
  await harvest(site, { source, web: offline, onOutcome: (outcome) => outcomes.push(outcome), ...request })
  return outcomes
}

export const statuses = (outcomes) => outcomes.map(({ status, dataset }) => `${status} ${dataset}`)

/** The `result` of one of CKAN's actions. */
export async function ckan({ app }, name, body = {}, token = undefined) {
  const headers = token ? { Authorization: token } : {}
  return (
    await (await app.request(`/api/3/action/${name}`, { method: 'POST', body: JSON.stringify(body), headers })).json()
  ).result
}
