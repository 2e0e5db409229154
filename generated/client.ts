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
      return succeeded(await http.GET('/api/v1/datasets', { params: { query: { "q": input["q"], "organization": input["organization"], "tags": input["tags"], "group": input["group"], "semantic": input["semantic"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), problemClasses).data as operations['searchDatasets']['responses'][200]['content']['application/json']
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
    },
  }
}

export type Client = ReturnType<typeof createClient>
