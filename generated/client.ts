// Written by `npm run generate` from spec/. Do not edit.
import createHttpClient from 'openapi-fetch'
import type { operations, paths } from './openapi.ts'
import { problemClasses } from './problems.ts'
import { type CallOptions, type ClientOptions, httpOptions, succeeded } from './runtime/calls.ts'
import { paginate } from './runtime/paging.ts'

export * from './problems.ts'
export type * from './types.ts'
export type { CallOptions, ClientOptions }

export interface Requests {
  getCatalog: Record<string, never>
  searchDatasets: NonNullable<operations['searchDatasets']['parameters']['query']>
  getDataset: NonNullable<operations['getDataset']['parameters']['path']>
  getResource: NonNullable<operations['getResource']['parameters']['path']> & NonNullable<operations['getResource']['parameters']['query']>
  downloadResource: NonNullable<operations['downloadResource']['parameters']['path']> & NonNullable<operations['downloadResource']['parameters']['query']>
  listVersions: NonNullable<operations['listVersions']['parameters']['path']> & NonNullable<operations['listVersions']['parameters']['query']>
  listOrganizations: NonNullable<operations['listOrganizations']['parameters']['query']>
  listGroups: NonNullable<operations['listGroups']['parameters']['query']>
  listTags: NonNullable<operations['listTags']['parameters']['query']>
  listLicenses: Record<string, never>
  getResourceSchema: NonNullable<operations['getResourceSchema']['parameters']['path']> & NonNullable<operations['getResourceSchema']['parameters']['query']>
  queryResource: NonNullable<operations['queryResource']['parameters']['path']> & NonNullable<operations['queryResource']['requestBody']['content']['application/json']>
  queryResources: NonNullable<operations['queryResources']['requestBody']['content']['application/json']>
  getResourceRows: NonNullable<operations['getResourceRows']['parameters']['path']> & NonNullable<operations['getResourceRows']['parameters']['query']>
  exportResource: NonNullable<operations['exportResource']['parameters']['path']> & NonNullable<operations['exportResource']['parameters']['query']>
  getDocumentOutline: NonNullable<operations['getDocumentOutline']['parameters']['path']> & NonNullable<operations['getDocumentOutline']['parameters']['query']>
  getDocumentSection: NonNullable<operations['getDocumentSection']['parameters']['path']> & NonNullable<operations['getDocumentSection']['parameters']['query']>
  searchPassages: NonNullable<operations['searchPassages']['parameters']['query']>
  searchCitable: NonNullable<operations['searchCitable']['parameters']['query']>
  fetchCitable: NonNullable<operations['fetchCitable']['parameters']['query']>
  searchAssets: NonNullable<operations['searchAssets']['parameters']['query']>
  getAsset: NonNullable<operations['getAsset']['parameters']['path']>
  getAssetSources: NonNullable<operations['getAssetSources']['parameters']['path']>
  getOwnerPortfolio: NonNullable<operations['getOwnerPortfolio']['parameters']['path']> & NonNullable<operations['getOwnerPortfolio']['parameters']['query']>
  listPrefectures: Record<string, never>
  getPrefecture: NonNullable<operations['getPrefecture']['parameters']['path']>
  getWard: NonNullable<operations['getWard']['parameters']['path']>
  getMachiAza: NonNullable<operations['getMachiAza']['parameters']['path']> & NonNullable<operations['getMachiAza']['parameters']['query']>
}

export function createClient(clientOptions: ClientOptions) {
  const http = createHttpClient<paths>(httpOptions(clientOptions))
  const calls = {
    /** Describe the catalog as a whole. */
    async getCatalog(input: Requests['getCatalog'] = {}, options?: CallOptions): Promise<operations['getCatalog']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/catalog', { params: {  }, signal: options?.signal }), problemClasses).data as operations['getCatalog']['responses'][200]['content']['application/json']
    },
    /** Search or list datasets. */
    async searchDatasets(input: Requests['searchDatasets'] = {}, options?: CallOptions): Promise<operations['searchDatasets']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/datasets', { params: { query: { "q": input["q"], "organization": input["organization"], "tags": input["tags"], "group": input["group"], "format": input["format"], "license": input["license"], "sort": input["sort"], "facets": input["facets"], "semantic": input["semantic"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), problemClasses).data as operations['searchDatasets']['responses'][200]['content']['application/json']
    },
    /** Get a dataset with its files. */
    async getDataset(input: Requests['getDataset'], options?: CallOptions): Promise<operations['getDataset']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/datasets/{nameOrId}', { params: { path: { "nameOrId": input["nameOrId"] } }, signal: options?.signal }), problemClasses).data as operations['getDataset']['responses'][200]['content']['application/json']
    },
    /** Get a file's metadata. */
    async getResource(input: Requests['getResource'], options?: CallOptions): Promise<operations['getResource']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/resources/{id}', { params: { path: { "id": input["id"] }, query: { "version": input["version"] } }, signal: options?.signal }), problemClasses).data as operations['getResource']['responses'][200]['content']['application/json']
    },
    /** Download a file, byte for byte as it was published. */
    async downloadResource(input: Requests['downloadResource'], options?: CallOptions): Promise<Response> {
      return succeeded(await http.GET('/api/v1/resources/{id}/download', { params: { path: { "id": input["id"] }, query: { "version": input["version"] } }, signal: options?.signal, parseAs: 'stream' }), problemClasses).response as Response
    },
    /** List a file's versions. */
    async listVersions(input: Requests['listVersions'], options?: CallOptions): Promise<operations['listVersions']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/resources/{id}/versions', { params: { path: { "id": input["id"] }, query: { "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), problemClasses).data as operations['listVersions']['responses'][200]['content']['application/json']
    },
    /** List organizations. */
    async listOrganizations(input: Requests['listOrganizations'] = {}, options?: CallOptions): Promise<operations['listOrganizations']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/organizations', { params: { query: { "q": input["q"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), problemClasses).data as operations['listOrganizations']['responses'][200]['content']['application/json']
    },
    /** List groups (categories). */
    async listGroups(input: Requests['listGroups'] = {}, options?: CallOptions): Promise<operations['listGroups']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/groups', { params: { query: { "q": input["q"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), problemClasses).data as operations['listGroups']['responses'][200]['content']['application/json']
    },
    /** List tags. */
    async listTags(input: Requests['listTags'] = {}, options?: CallOptions): Promise<operations['listTags']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/tags', { params: { query: { "q": input["q"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), problemClasses).data as operations['listTags']['responses'][200]['content']['application/json']
    },
    /** List the licences in use. */
    async listLicenses(input: Requests['listLicenses'] = {}, options?: CallOptions): Promise<operations['listLicenses']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/licenses', { params: {  }, signal: options?.signal }), problemClasses).data as operations['listLicenses']['responses'][200]['content']['application/json']
    },
    /** Get a table's columns, types and statistics. */
    async getResourceSchema(input: Requests['getResourceSchema'], options?: CallOptions): Promise<operations['getResourceSchema']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/resources/{id}/schema', { params: { path: { "id": input["id"] }, query: { "table": input["table"], "version": input["version"] } }, signal: options?.signal }), problemClasses).data as operations['getResourceSchema']['responses'][200]['content']['application/json']
    },
    /** Run SQL over a table. */
    async queryResource(input: Requests['queryResource'], options?: CallOptions): Promise<operations['queryResource']['responses'][200]['content']['application/json']> {
      return succeeded(await http.POST('/api/v1/resources/{id}/query', { params: { path: { "id": input["id"] } }, body: { "sql": input["sql"], "table": input["table"], "version": input["version"], "max_rows": input["max_rows"], "max_bytes": input["max_bytes"] }, signal: options?.signal }), problemClasses).data as operations['queryResource']['responses'][200]['content']['application/json']
    },
    /** Run SQL over several tables. */
    async queryResources(input: Requests['queryResources'], options?: CallOptions): Promise<operations['queryResources']['responses'][200]['content']['application/json']> {
      return succeeded(await http.POST('/api/v1/query', { params: {  }, body: { "resources": input["resources"], "sql": input["sql"], "max_rows": input["max_rows"], "max_bytes": input["max_bytes"] }, signal: options?.signal }), problemClasses).data as operations['queryResources']['responses'][200]['content']['application/json']
    },
    /** Filter, sort and page through a table without SQL. */
    async getResourceRows(input: Requests['getResourceRows'], options?: CallOptions): Promise<operations['getResourceRows']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/resources/{id}/rows', { params: { path: { "id": input["id"] }, query: { "table": input["table"], "version": input["version"], "columns": input["columns"], "filter": input["filter"], "sort": input["sort"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), problemClasses).data as operations['getResourceRows']['responses'][200]['content']['application/json']
    },
    /** Download a table as CSV, JSON or Parquet. */
    async exportResource(input: Requests['exportResource'], options?: CallOptions): Promise<Response> {
      return succeeded(await http.GET('/api/v1/resources/{id}/export', { params: { path: { "id": input["id"] }, query: { "table": input["table"], "version": input["version"], "columns": input["columns"], "filter": input["filter"], "sort": input["sort"], "format": input["format"] } }, signal: options?.signal, parseAs: 'stream' }), problemClasses).response as Response
    },
    /** Get a document's outline. */
    async getDocumentOutline(input: Requests['getDocumentOutline'], options?: CallOptions): Promise<operations['getDocumentOutline']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/resources/{id}/document-outline', { params: { path: { "id": input["id"] }, query: { "from": input["from"], "to": input["to"], "version": input["version"] } }, signal: options?.signal }), problemClasses).data as operations['getDocumentOutline']['responses'][200]['content']['application/json']
    },
    /** Read a document's text by page or heading. */
    async getDocumentSection(input: Requests['getDocumentSection'], options?: CallOptions): Promise<operations['getDocumentSection']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/resources/{id}/document-section', { params: { path: { "id": input["id"] }, query: { "from": input["from"], "to": input["to"], "heading": input["heading"], "max_chars": input["max_chars"], "cursor": input["cursor"], "version": input["version"] } }, signal: options?.signal }), problemClasses).data as operations['getDocumentSection']['responses'][200]['content']['application/json']
    },
    /** Find passages in documents. */
    async searchPassages(input: Requests['searchPassages'], options?: CallOptions): Promise<operations['searchPassages']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/passages', { params: { query: { "q": input["q"], "organization": input["organization"], "tags": input["tags"], "resource": input["resource"], "version": input["version"], "k": input["k"], "per_resource": input["per_resource"], "max_chars": input["max_chars"], "semantic": input["semantic"] } }, signal: options?.signal }), problemClasses).data as operations['searchPassages']['responses'][200]['content']['application/json']
    },
    /** Search passages, files and datasets at once. */
    async searchCitable(input: Requests['searchCitable'], options?: CallOptions): Promise<operations['searchCitable']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/search', { params: { query: { "query": input["query"] } }, signal: options?.signal }), problemClasses).data as operations['searchCitable']['responses'][200]['content']['application/json']
    },
    /** Get a search result as text. */
    async fetchCitable(input: Requests['fetchCitable'], options?: CallOptions): Promise<operations['fetchCitable']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/api/v1/fetch', { params: { query: { "id": input["id"] } }, signal: options?.signal }), problemClasses).data as operations['fetchCitable']['responses'][200]['content']['application/json']
    },
    /** Search buildings. */
    async searchAssets(input: Requests['searchAssets'] = {}, options?: CallOptions): Promise<operations['searchAssets']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/japan/api/v1/assets', { params: { query: { "q": input["q"], "prefecture": input["prefecture"], "ward": input["ward"], "machiAza": input["machiAza"], "type": input["type"], "near": input["near"], "radius": input["radius"], "bbox": input["bbox"], "yearBuiltMin": input["yearBuiltMin"], "yearBuiltMax": input["yearBuiltMax"], "heightMin": input["heightMin"], "heightMax": input["heightMax"], "page": input["page"] } }, signal: options?.signal }), problemClasses).data as operations['searchAssets']['responses'][200]['content']['application/json']
    },
    /** Get a building, with the source of every value. */
    async getAsset(input: Requests['getAsset'], options?: CallOptions): Promise<operations['getAsset']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/japan/api/v1/assets/{id}', { params: { path: { "id": input["id"] } }, signal: options?.signal }), problemClasses).data as operations['getAsset']['responses'][200]['content']['application/json']
    },
    /** List the records joined into a building. */
    async getAssetSources(input: Requests['getAssetSources'], options?: CallOptions): Promise<operations['getAssetSources']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/japan/api/v1/assets/{id}/sources', { params: { path: { "id": input["id"] } }, signal: options?.signal }), problemClasses).data as operations['getAssetSources']['responses'][200]['content']['application/json']
    },
    /** List a public owner's buildings. */
    async getOwnerPortfolio(input: Requests['getOwnerPortfolio'], options?: CallOptions): Promise<operations['getOwnerPortfolio']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/japan/api/v1/owners/{name}/assets', { params: { path: { "name": input["name"] }, query: { "page": input["page"] } }, signal: options?.signal }), problemClasses).data as operations['getOwnerPortfolio']['responses'][200]['content']['application/json']
    },
    /** List the prefectures that have buildings. */
    async listPrefectures(input: Requests['listPrefectures'] = {}, options?: CallOptions): Promise<operations['listPrefectures']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/japan/api/v1/areas', { params: {  }, signal: options?.signal }), problemClasses).data as operations['listPrefectures']['responses'][200]['content']['application/json']
    },
    /** Get a prefecture, with its municipalities. */
    async getPrefecture(input: Requests['getPrefecture'], options?: CallOptions): Promise<operations['getPrefecture']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/japan/api/v1/areas/{slug}', { params: { path: { "slug": input["slug"] } }, signal: options?.signal }), problemClasses).data as operations['getPrefecture']['responses'][200]['content']['application/json']
    },
    /** Get a municipality, with its towns. */
    async getWard(input: Requests['getWard'], options?: CallOptions): Promise<operations['getWard']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/japan/api/v1/areas/{slug}/{ward}', { params: { path: { "slug": input["slug"], "ward": input["ward"] } }, signal: options?.signal }), problemClasses).data as operations['getWard']['responses'][200]['content']['application/json']
    },
    /** Get a town, with its buildings. */
    async getMachiAza(input: Requests['getMachiAza'], options?: CallOptions): Promise<operations['getMachiAza']['responses'][200]['content']['application/json']> {
      return succeeded(await http.GET('/japan/api/v1/areas/{slug}/{ward}/{machiAza}', { params: { path: { "slug": input["slug"], "ward": input["ward"], "machiAza": input["machiAza"] }, query: { "page": input["page"] } }, signal: options?.signal }), problemClasses).data as operations['getMachiAza']['responses'][200]['content']['application/json']
    },
  }
  return {
    ...calls,
    /** The same calls, as iterators over the items of every page. */
    all: {
      searchDatasets: (input: Requests['searchDatasets'] = {}, options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.searchDatasets(next, options), (page) => page.items),
      listVersions: (input: Requests['listVersions'], options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.listVersions(next, options), (page) => page.items),
      listOrganizations: (input: Requests['listOrganizations'] = {}, options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.listOrganizations(next, options), (page) => page.items),
      listGroups: (input: Requests['listGroups'] = {}, options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.listGroups(next, options), (page) => page.items),
      listTags: (input: Requests['listTags'] = {}, options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.listTags(next, options), (page) => page.items),
      getResourceRows: (input: Requests['getResourceRows'], options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.getResourceRows(next, options), (page) => page.rows),
      getDocumentSection: (input: Requests['getDocumentSection'], options?: CallOptions) =>
        paginate(input, 'cursor', (next) => calls.getDocumentSection(next, options), (page) => page.blocks),
      searchAssets: (input: Requests['searchAssets'] = {}, options?: CallOptions) =>
        paginate(input, 'page', (next) => calls.searchAssets(next, options), (page) => page.items),
      getOwnerPortfolio: (input: Requests['getOwnerPortfolio'], options?: CallOptions) =>
        paginate(input, 'page', (next) => calls.getOwnerPortfolio(next, options), (page) => page.items),
      getMachiAza: (input: Requests['getMachiAza'], options?: CallOptions) =>
        paginate(input, 'page', (next) => calls.getMachiAza(next, options), (page) => page.items),
    },
  }
}

export type Client = ReturnType<typeof createClient>
