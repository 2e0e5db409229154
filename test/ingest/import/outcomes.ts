export const statuses = (outcomes) => outcomes.map(({ status }) => status)
export const publicNames = async (t) =>
  (await t.client().searchDatasets({ limit: 50 })).items.map(({ name }) => name).sort()
export const filesOf = async (t, nameOrId) =>
  (await t.client().getDataset({ nameOrId })).resources.map(({ path, version }) => `${path}@${version}`)
export const PRIVATE = { changes: { private: true, organization: 'bureau' } }
