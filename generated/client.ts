// Written by `npm run generate` from spec/. Do not edit.
import createHttpClient from 'openapi-fetch'
import type { operations, paths } from './openapi.ts'
import { problemClasses } from './problems.ts'
import { asFile, type CallOptions, type ClientOptions, caller, type FileBody, httpOptions } from './runtime/calls.ts'
import { paginate } from './runtime/paging.ts'

export * from './problems.ts'
export type * from './types.ts'
export type { CallOptions, ClientOptions, FileBody }

export interface Requests {
  getCatalog: Record<string, never>
  searchDatasets: NonNullable<operations['searchDatasets']['parameters']['query']>
  createDataset: NonNullable<operations['createDataset']['requestBody']['content']['application/json']>
  getDataset: NonNullable<operations['getDataset']['parameters']['path']>
  updateDataset: NonNullable<operations['updateDataset']['parameters']['path']> & NonNullable<operations['updateDataset']['requestBody']['content']['application/json']> & { ifMatch?: string }
  deleteDataset: NonNullable<operations['deleteDataset']['parameters']['path']> & { ifMatch?: string }
  getResource: NonNullable<operations['getResource']['parameters']['path']> & NonNullable<operations['getResource']['parameters']['query']>
  updateResource: NonNullable<operations['updateResource']['parameters']['path']> & NonNullable<operations['updateResource']['requestBody']['content']['application/json']> & { ifMatch?: string }
  deleteResource: NonNullable<operations['deleteResource']['parameters']['path']> & { ifMatch?: string }
  downloadResource: NonNullable<operations['downloadResource']['parameters']['path']> & NonNullable<operations['downloadResource']['parameters']['query']> & { range?: string } & { ifRange?: string } & { ifNoneMatch?: string }
  listVersions: NonNullable<operations['listVersions']['parameters']['path']> & NonNullable<operations['listVersions']['parameters']['query']>
  listOrganizations: NonNullable<operations['listOrganizations']['parameters']['query']>
  createOrganization: NonNullable<operations['createOrganization']['requestBody']['content']['application/json']>
  listGroups: NonNullable<operations['listGroups']['parameters']['query']>
  createGroup: NonNullable<operations['createGroup']['requestBody']['content']['application/json']>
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
  describeResource: NonNullable<operations['describeResource']['parameters']['path']>
  diffVersions: NonNullable<operations['diffVersions']['parameters']['path']> & NonNullable<operations['diffVersions']['parameters']['query']>
  listChanges: NonNullable<operations['listChanges']['parameters']['query']>
  listManagedDatasets: NonNullable<operations['listManagedDatasets']['parameters']['query']>
  reinstateDataset: NonNullable<operations['reinstateDataset']['parameters']['path']>
  purgeDataset: NonNullable<operations['purgeDataset']['parameters']['path']>
  listDeleted: NonNullable<operations['listDeleted']['parameters']['path']>
  orderResources: NonNullable<operations['orderResources']['parameters']['path']> & NonNullable<operations['orderResources']['requestBody']['content']['application/json']> & { ifMatch?: string }
  createResource: NonNullable<operations['createResource']['parameters']['path']> & NonNullable<operations['createResource']['requestBody']['content']['application/json']>
  uploadFile: NonNullable<operations['uploadFile']['parameters']['path']> & NonNullable<operations['uploadFile']['parameters']['query']> & { ifMatch?: string } & { file: FileBody }
  replaceFile: NonNullable<operations['replaceFile']['parameters']['path']> & NonNullable<operations['replaceFile']['parameters']['query']> & { ifMatch?: string } & { file: FileBody }
  reinstateResource: NonNullable<operations['reinstateResource']['parameters']['path']>
  purgeResource: NonNullable<operations['purgeResource']['parameters']['path']>
  deleteVersion: NonNullable<operations['deleteVersion']['parameters']['path']> & { ifMatch?: string }
  restoreVersion: NonNullable<operations['restoreVersion']['parameters']['path']> & { ifMatch?: string }
  reinstateVersion: NonNullable<operations['reinstateVersion']['parameters']['path']>
  purgeVersion: NonNullable<operations['purgeVersion']['parameters']['path']>
  listJobs: NonNullable<operations['listJobs']['parameters']['query']>
  getJob: NonNullable<operations['getJob']['parameters']['path']> & NonNullable<operations['getJob']['parameters']['query']>
  retryJob: NonNullable<operations['retryJob']['parameters']['path']>
  cancelJob: NonNullable<operations['cancelJob']['parameters']['path']>
  getOrganization: NonNullable<operations['getOrganization']['parameters']['path']>
  updateOrganization: NonNullable<operations['updateOrganization']['parameters']['path']> & NonNullable<operations['updateOrganization']['requestBody']['content']['application/json']> & { ifMatch?: string }
  deleteOrganization: NonNullable<operations['deleteOrganization']['parameters']['path']> & { ifMatch?: string }
  reinstateOrganization: NonNullable<operations['reinstateOrganization']['parameters']['path']>
  purgeOrganization: NonNullable<operations['purgeOrganization']['parameters']['path']>
  getGroup: NonNullable<operations['getGroup']['parameters']['path']>
  updateGroup: NonNullable<operations['updateGroup']['parameters']['path']> & NonNullable<operations['updateGroup']['requestBody']['content']['application/json']> & { ifMatch?: string }
  deleteGroup: NonNullable<operations['deleteGroup']['parameters']['path']> & { ifMatch?: string }
  reinstateGroup: NonNullable<operations['reinstateGroup']['parameters']['path']>
  purgeGroup: NonNullable<operations['purgeGroup']['parameters']['path']>
  listMembers: NonNullable<operations['listMembers']['parameters']['path']> & NonNullable<operations['listMembers']['parameters']['query']>
  setMember: NonNullable<operations['setMember']['parameters']['path']> & NonNullable<operations['setMember']['requestBody']['content']['application/json']>
  removeMember: NonNullable<operations['removeMember']['parameters']['path']>
  getViewer: Record<string, never>
  listTokens: NonNullable<operations['listTokens']['parameters']['query']>
  createToken: NonNullable<operations['createToken']['requestBody']['content']['application/json']>
  updateToken: NonNullable<operations['updateToken']['parameters']['path']> & NonNullable<operations['updateToken']['requestBody']['content']['application/json']>
  revokeToken: NonNullable<operations['revokeToken']['parameters']['path']>
  listAudit: NonNullable<operations['listAudit']['parameters']['query']>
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
  const call = caller(clientOptions, problemClasses)
  const calls = {
    /** Describe the catalog as a whole. */
    async getCatalog(input: Requests['getCatalog'] = {}, options?: CallOptions): Promise<operations['getCatalog']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/catalog', { params: {  }, signal: options?.signal }), options)).data as operations['getCatalog']['responses'][200]['content']['application/json']
    },
    /** Search or list datasets. */
    async searchDatasets(input: Requests['searchDatasets'] = {}, options?: CallOptions): Promise<operations['searchDatasets']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/datasets', { params: { query: { "q": input["q"], "organization": input["organization"], "tags": input["tags"], "group": input["group"], "format": input["format"], "license": input["license"], "sort": input["sort"], "facets": input["facets"], "semantic": input["semantic"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['searchDatasets']['responses'][200]['content']['application/json']
    },
    /** Make a dataset, as a draft. */
    async createDataset(input: Requests['createDataset'], options?: CallOptions): Promise<operations['createDataset']['responses'][201]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/datasets', { params: {  }, body: { "name": input["name"], "title": input["title"], "organization": input["organization"], "description": input["description"], "private": input["private"], "license": input["license"], "homepage": input["homepage"], "credits": input["credits"], "tags": input["tags"], "groups": input["groups"], "extras": input["extras"], "importKey": input["importKey"] }, signal: options?.signal }), options)).data as operations['createDataset']['responses'][201]['content']['application/json']
    },
    /** Get a dataset with its files. */
    async getDataset(input: Requests['getDataset'], options?: CallOptions): Promise<operations['getDataset']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/datasets/{nameOrId}', { params: { path: { "nameOrId": input["nameOrId"] } }, signal: options?.signal }), options)).data as operations['getDataset']['responses'][200]['content']['application/json']
    },
    /** Change a dataset, or publish it. */
    async updateDataset(input: Requests['updateDataset'], options?: CallOptions): Promise<operations['updateDataset']['responses'][200]['content']['application/json']> {
      return (await call(() => http.PATCH('/api/v1/datasets/{nameOrId}', { params: { path: { "nameOrId": input["nameOrId"] }, header: { "If-Match": input["ifMatch"] } }, body: { "name": input["name"], "title": input["title"], "organization": input["organization"], "description": input["description"], "private": input["private"], "license": input["license"], "homepage": input["homepage"], "credits": input["credits"], "tags": input["tags"], "groups": input["groups"], "extras": input["extras"], "draft": input["draft"], "packageHash": input["packageHash"] }, signal: options?.signal }), options)).data as operations['updateDataset']['responses'][200]['content']['application/json']
    },
    /** Delete a dataset. It can be reinstated until it is purged. */
    async deleteDataset(input: Requests['deleteDataset'], options?: CallOptions): Promise<void> {
      await call(() => http.DELETE('/api/v1/datasets/{nameOrId}', { params: { path: { "nameOrId": input["nameOrId"] }, header: { "If-Match": input["ifMatch"] } }, signal: options?.signal }), options)
    },
    /** Get a file's metadata. */
    async getResource(input: Requests['getResource'], options?: CallOptions): Promise<operations['getResource']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/resources/{id}', { params: { path: { "id": input["id"] }, query: { "version": input["version"] } }, signal: options?.signal }), options)).data as operations['getResource']['responses'][200]['content']['application/json']
    },
    /** Change a resource, move it to another section, or correct how it is read. */
    async updateResource(input: Requests['updateResource'], options?: CallOptions): Promise<operations['updateResource']['responses'][200]['content']['application/json']> {
      return (await call(() => http.PATCH('/api/v1/resources/{id}', { params: { path: { "id": input["id"] }, header: { "If-Match": input["ifMatch"] } }, body: { "path": input["path"], "name": input["name"], "description": input["description"], "url": input["url"], "format": input["format"], "overrides": input["overrides"], "extras": input["extras"], "imported": input["imported"] }, signal: options?.signal }), options)).data as operations['updateResource']['responses'][200]['content']['application/json']
    },
    /** Delete a resource. It can be reinstated until it is purged. */
    async deleteResource(input: Requests['deleteResource'], options?: CallOptions): Promise<void> {
      await call(() => http.DELETE('/api/v1/resources/{id}', { params: { path: { "id": input["id"] }, header: { "If-Match": input["ifMatch"] } }, signal: options?.signal }), options)
    },
    /** Download a file, byte for byte as it was published. */
    async downloadResource(input: Requests['downloadResource'], options?: CallOptions): Promise<Response> {
      return (await call(() => http.GET('/api/v1/resources/{id}/download', { params: { path: { "id": input["id"] }, query: { "version": input["version"] }, header: { "Range": input["range"], "If-Range": input["ifRange"], "If-None-Match": input["ifNoneMatch"] } }, parseAs: 'stream', signal: options?.signal }), options)).response
    },
    /** List a file's versions. */
    async listVersions(input: Requests['listVersions'], options?: CallOptions): Promise<operations['listVersions']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/resources/{id}/versions', { params: { path: { "id": input["id"] }, query: { "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['listVersions']['responses'][200]['content']['application/json']
    },
    /** List organizations. */
    async listOrganizations(input: Requests['listOrganizations'] = {}, options?: CallOptions): Promise<operations['listOrganizations']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/organizations', { params: { query: { "q": input["q"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['listOrganizations']['responses'][200]['content']['application/json']
    },
    /** Make an organization. */
    async createOrganization(input: Requests['createOrganization'], options?: CallOptions): Promise<operations['createOrganization']['responses'][201]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/organizations', { params: {  }, body: { "name": input["name"], "title": input["title"], "description": input["description"], "extras": input["extras"] }, signal: options?.signal }), options)).data as operations['createOrganization']['responses'][201]['content']['application/json']
    },
    /** List groups (categories). */
    async listGroups(input: Requests['listGroups'] = {}, options?: CallOptions): Promise<operations['listGroups']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/groups', { params: { query: { "q": input["q"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['listGroups']['responses'][200]['content']['application/json']
    },
    /** Make a group. */
    async createGroup(input: Requests['createGroup'], options?: CallOptions): Promise<operations['createGroup']['responses'][201]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/groups', { params: {  }, body: { "name": input["name"], "title": input["title"], "description": input["description"], "extras": input["extras"] }, signal: options?.signal }), options)).data as operations['createGroup']['responses'][201]['content']['application/json']
    },
    /** List tags. */
    async listTags(input: Requests['listTags'] = {}, options?: CallOptions): Promise<operations['listTags']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/tags', { params: { query: { "q": input["q"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['listTags']['responses'][200]['content']['application/json']
    },
    /** List the licences in use. */
    async listLicenses(input: Requests['listLicenses'] = {}, options?: CallOptions): Promise<operations['listLicenses']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/licenses', { params: {  }, signal: options?.signal }), options)).data as operations['listLicenses']['responses'][200]['content']['application/json']
    },
    /** Get a table's columns, types and statistics. */
    async getResourceSchema(input: Requests['getResourceSchema'], options?: CallOptions): Promise<operations['getResourceSchema']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/resources/{id}/schema', { params: { path: { "id": input["id"] }, query: { "table": input["table"], "version": input["version"] } }, signal: options?.signal }), options)).data as operations['getResourceSchema']['responses'][200]['content']['application/json']
    },
    /** Run SQL over a table. */
    async queryResource(input: Requests['queryResource'], options?: CallOptions): Promise<operations['queryResource']['responses'][200]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/resources/{id}/query', { params: { path: { "id": input["id"] } }, body: { "sql": input["sql"], "table": input["table"], "version": input["version"], "max_rows": input["max_rows"], "max_bytes": input["max_bytes"] }, signal: options?.signal }), options)).data as operations['queryResource']['responses'][200]['content']['application/json']
    },
    /** Run SQL over several tables. */
    async queryResources(input: Requests['queryResources'], options?: CallOptions): Promise<operations['queryResources']['responses'][200]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/query', { params: {  }, body: { "resources": input["resources"], "sql": input["sql"], "max_rows": input["max_rows"], "max_bytes": input["max_bytes"] }, signal: options?.signal }), options)).data as operations['queryResources']['responses'][200]['content']['application/json']
    },
    /** Filter, sort and page through a table without SQL. */
    async getResourceRows(input: Requests['getResourceRows'], options?: CallOptions): Promise<operations['getResourceRows']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/resources/{id}/rows', { params: { path: { "id": input["id"] }, query: { "table": input["table"], "version": input["version"], "columns": input["columns"], "filter": input["filter"], "sort": input["sort"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['getResourceRows']['responses'][200]['content']['application/json']
    },
    /** Download a table as CSV, JSON or Parquet. */
    async exportResource(input: Requests['exportResource'], options?: CallOptions): Promise<Response> {
      return (await call(() => http.GET('/api/v1/resources/{id}/export', { params: { path: { "id": input["id"] }, query: { "table": input["table"], "version": input["version"], "columns": input["columns"], "filter": input["filter"], "sort": input["sort"], "format": input["format"] } }, parseAs: 'stream', signal: options?.signal }), options)).response
    },
    /** Get a document's outline. */
    async getDocumentOutline(input: Requests['getDocumentOutline'], options?: CallOptions): Promise<operations['getDocumentOutline']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/resources/{id}/document-outline', { params: { path: { "id": input["id"] }, query: { "from": input["from"], "to": input["to"], "version": input["version"] } }, signal: options?.signal }), options)).data as operations['getDocumentOutline']['responses'][200]['content']['application/json']
    },
    /** Read a document's text by page or heading. */
    async getDocumentSection(input: Requests['getDocumentSection'], options?: CallOptions): Promise<operations['getDocumentSection']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/resources/{id}/document-section', { params: { path: { "id": input["id"] }, query: { "from": input["from"], "to": input["to"], "heading": input["heading"], "max_chars": input["max_chars"], "cursor": input["cursor"], "version": input["version"] } }, signal: options?.signal }), options)).data as operations['getDocumentSection']['responses'][200]['content']['application/json']
    },
    /** Find passages in documents. */
    async searchPassages(input: Requests['searchPassages'], options?: CallOptions): Promise<operations['searchPassages']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/passages', { params: { query: { "q": input["q"], "organization": input["organization"], "tags": input["tags"], "resource": input["resource"], "version": input["version"], "k": input["k"], "per_resource": input["per_resource"], "max_chars": input["max_chars"], "semantic": input["semantic"] } }, signal: options?.signal }), options)).data as operations['searchPassages']['responses'][200]['content']['application/json']
    },
    /** Search passages, files and datasets at once. */
    async searchCitable(input: Requests['searchCitable'], options?: CallOptions): Promise<operations['searchCitable']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/search', { params: { query: { "query": input["query"] } }, signal: options?.signal }), options)).data as operations['searchCitable']['responses'][200]['content']['application/json']
    },
    /** Get a search result as text. */
    async fetchCitable(input: Requests['fetchCitable'], options?: CallOptions): Promise<operations['fetchCitable']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/fetch', { params: { query: { "id": input["id"] } }, signal: options?.signal }), options)).data as operations['fetchCitable']['responses'][200]['content']['application/json']
    },
    /** Get a resource's own fields. */
    async describeResource(input: Requests['describeResource'], options?: CallOptions): Promise<operations['describeResource']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/resources/{id}/details', { params: { path: { "id": input["id"] } }, signal: options?.signal }), options)).data as operations['describeResource']['responses'][200]['content']['application/json']
    },
    /** Compare two versions of a table. */
    async diffVersions(input: Requests['diffVersions'], options?: CallOptions): Promise<operations['diffVersions']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/resources/{id}/diff', { params: { path: { "id": input["id"] }, query: { "from": input["from"], "to": input["to"], "table": input["table"], "key": input["key"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['diffVersions']['responses'][200]['content']['application/json']
    },
    /** List the newest versions of files. */
    async listChanges(input: Requests['listChanges'] = {}, options?: CallOptions): Promise<operations['listChanges']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/changes', { params: { query: { "dataset": input["dataset"], "organization": input["organization"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['listChanges']['responses'][200]['content']['application/json']
    },
    /** List the datasets that the caller can edit, drafts and deleted ones too. */
    async listManagedDatasets(input: Requests['listManagedDatasets'] = {}, options?: CallOptions): Promise<operations['listManagedDatasets']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/managed-datasets', { params: { query: { "q": input["q"], "organization": input["organization"], "state": input["state"], "importKey": input["importKey"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['listManagedDatasets']['responses'][200]['content']['application/json']
    },
    /** Bring back a deleted dataset, as it was. */
    async reinstateDataset(input: Requests['reinstateDataset'], options?: CallOptions): Promise<operations['reinstateDataset']['responses'][200]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/datasets/{nameOrId}/reinstate', { params: { path: { "nameOrId": input["nameOrId"] } }, signal: options?.signal }), options)).data as operations['reinstateDataset']['responses'][200]['content']['application/json']
    },
    /** Erase a dataset with all its files. */
    async purgeDataset(input: Requests['purgeDataset'], options?: CallOptions): Promise<operations['purgeDataset']['responses'][202]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/datasets/{nameOrId}/purge', { params: { path: { "nameOrId": input["nameOrId"] } }, signal: options?.signal }), options)).data as operations['purgeDataset']['responses'][202]['content']['application/json']
    },
    /** List a dataset's deleted resources and versions. */
    async listDeleted(input: Requests['listDeleted'], options?: CallOptions): Promise<operations['listDeleted']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/datasets/{nameOrId}/deleted', { params: { path: { "nameOrId": input["nameOrId"] } }, signal: options?.signal }), options)).data as operations['listDeleted']['responses'][200]['content']['application/json']
    },
    /** Put a dataset's resources in order. */
    async orderResources(input: Requests['orderResources'], options?: CallOptions): Promise<operations['orderResources']['responses'][200]['content']['application/json']> {
      return (await call(() => http.PUT('/api/v1/datasets/{nameOrId}/order', { params: { path: { "nameOrId": input["nameOrId"] }, header: { "If-Match": input["ifMatch"] } }, body: { "resources": input["resources"] }, signal: options?.signal }), options)).data as operations['orderResources']['responses'][200]['content']['application/json']
    },
    /** Add a link, or a resource whose file is to follow. */
    async createResource(input: Requests['createResource'], options?: CallOptions): Promise<operations['createResource']['responses'][201]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/datasets/{nameOrId}/resources', { params: { path: { "nameOrId": input["nameOrId"] } }, body: { "path": input["path"], "name": input["name"], "description": input["description"], "url": input["url"], "format": input["format"], "overrides": input["overrides"], "extras": input["extras"] }, signal: options?.signal }), options)).data as operations['createResource']['responses'][201]['content']['application/json']
    },
    /** Upload a file: a new resource, or the next version of the one at that path. */
    async uploadFile(input: Requests['uploadFile'], options?: CallOptions): Promise<operations['uploadFile']['responses'][202]['content']['application/json']> {
      return (await call(() => http.PUT('/api/v1/datasets/{nameOrId}/files/{fileName}', { params: { path: { "nameOrId": input["nameOrId"], "fileName": input["fileName"] }, query: { "section": input["section"], "repeat": input["repeat"], "format": input["format"] }, header: { "If-Match": input["ifMatch"] } }, ...asFile(input.file), signal: options?.signal }), options, input.file)).data as operations['uploadFile']['responses'][202]['content']['application/json']
    },
    /** Upload the next version of a resource. */
    async replaceFile(input: Requests['replaceFile'], options?: CallOptions): Promise<operations['replaceFile']['responses'][202]['content']['application/json']> {
      return (await call(() => http.PUT('/api/v1/resources/{id}/file', { params: { path: { "id": input["id"] }, query: { "format": input["format"] }, header: { "If-Match": input["ifMatch"] } }, ...asFile(input.file), signal: options?.signal }), options, input.file)).data as operations['replaceFile']['responses'][202]['content']['application/json']
    },
    /** Bring back a deleted resource. */
    async reinstateResource(input: Requests['reinstateResource'], options?: CallOptions): Promise<operations['reinstateResource']['responses'][200]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/resources/{id}/reinstate', { params: { path: { "id": input["id"] } }, signal: options?.signal }), options)).data as operations['reinstateResource']['responses'][200]['content']['application/json']
    },
    /** Erase a resource with all its versions. */
    async purgeResource(input: Requests['purgeResource'], options?: CallOptions): Promise<operations['purgeResource']['responses'][202]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/resources/{id}/purge', { params: { path: { "id": input["id"] } }, signal: options?.signal }), options)).data as operations['purgeResource']['responses'][202]['content']['application/json']
    },
    /** Delete one version. The newest that is left answers. */
    async deleteVersion(input: Requests['deleteVersion'], options?: CallOptions): Promise<void> {
      await call(() => http.DELETE('/api/v1/resources/{id}/versions/{version}', { params: { path: { "id": input["id"], "version": input["version"] }, header: { "If-Match": input["ifMatch"] } }, signal: options?.signal }), options)
    },
    /** Make an earlier version's file the next version. */
    async restoreVersion(input: Requests['restoreVersion'], options?: CallOptions): Promise<operations['restoreVersion']['responses'][202]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/resources/{id}/versions/{version}/restore', { params: { path: { "id": input["id"], "version": input["version"] }, header: { "If-Match": input["ifMatch"] } }, signal: options?.signal }), options)).data as operations['restoreVersion']['responses'][202]['content']['application/json']
    },
    /** Bring back a deleted version. */
    async reinstateVersion(input: Requests['reinstateVersion'], options?: CallOptions): Promise<operations['reinstateVersion']['responses'][200]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/resources/{id}/versions/{version}/reinstate', { params: { path: { "id": input["id"], "version": input["version"] } }, signal: options?.signal }), options)).data as operations['reinstateVersion']['responses'][200]['content']['application/json']
    },
    /** Erase one version. */
    async purgeVersion(input: Requests['purgeVersion'], options?: CallOptions): Promise<operations['purgeVersion']['responses'][202]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/resources/{id}/versions/{version}/purge', { params: { path: { "id": input["id"], "version": input["version"] } }, signal: options?.signal }), options)).data as operations['purgeVersion']['responses'][202]['content']['application/json']
    },
    /** List the jobs of the datasets that the caller can edit. */
    async listJobs(input: Requests['listJobs'] = {}, options?: CallOptions): Promise<operations['listJobs']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/jobs', { params: { query: { "dataset": input["dataset"], "resource": input["resource"], "status": input["status"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['listJobs']['responses'][200]['content']['application/json']
    },
    /** See how a job is going. */
    async getJob(input: Requests['getJob'], options?: CallOptions): Promise<operations['getJob']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/jobs/{id}', { params: { path: { "id": input["id"] }, query: { "wait": input["wait"] } }, signal: options?.signal }), options)).data as operations['getJob']['responses'][200]['content']['application/json']
    },
    /** Try a failed job again, with the overrides that its resource has now. */
    async retryJob(input: Requests['retryJob'], options?: CallOptions): Promise<operations['retryJob']['responses'][202]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/jobs/{id}/retry', { params: { path: { "id": input["id"] } }, signal: options?.signal }), options)).data as operations['retryJob']['responses'][202]['content']['application/json']
    },
    /** Give up a job that is waiting or has failed, and drop its file. */
    async cancelJob(input: Requests['cancelJob'], options?: CallOptions): Promise<operations['cancelJob']['responses'][200]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/jobs/{id}/cancel', { params: { path: { "id": input["id"] } }, signal: options?.signal }), options)).data as operations['cancelJob']['responses'][200]['content']['application/json']
    },
    /** Get an organization. */
    async getOrganization(input: Requests['getOrganization'], options?: CallOptions): Promise<operations['getOrganization']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/organizations/{name}', { params: { path: { "name": input["name"] } }, signal: options?.signal }), options)).data as operations['getOrganization']['responses'][200]['content']['application/json']
    },
    /** Change an organization. */
    async updateOrganization(input: Requests['updateOrganization'], options?: CallOptions): Promise<operations['updateOrganization']['responses'][200]['content']['application/json']> {
      return (await call(() => http.PATCH('/api/v1/organizations/{name}', { params: { path: { "name": input["name"] }, header: { "If-Match": input["ifMatch"] } }, body: { "title": input["title"], "description": input["description"], "extras": input["extras"] }, signal: options?.signal }), options)).data as operations['updateOrganization']['responses'][200]['content']['application/json']
    },
    /** Delete an organization. It can be reinstated until it is purged. */
    async deleteOrganization(input: Requests['deleteOrganization'], options?: CallOptions): Promise<void> {
      await call(() => http.DELETE('/api/v1/organizations/{name}', { params: { path: { "name": input["name"] }, header: { "If-Match": input["ifMatch"] } }, signal: options?.signal }), options)
    },
    /** Bring back a deleted organization, with its members. */
    async reinstateOrganization(input: Requests['reinstateOrganization'], options?: CallOptions): Promise<operations['reinstateOrganization']['responses'][200]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/organizations/{name}/reinstate', { params: { path: { "name": input["name"] } }, signal: options?.signal }), options)).data as operations['reinstateOrganization']['responses'][200]['content']['application/json']
    },
    /** Erase an organization, which frees its name. */
    async purgeOrganization(input: Requests['purgeOrganization'], options?: CallOptions): Promise<void> {
      await call(() => http.POST('/api/v1/organizations/{name}/purge', { params: { path: { "name": input["name"] } }, signal: options?.signal }), options)
    },
    /** Get a group. */
    async getGroup(input: Requests['getGroup'], options?: CallOptions): Promise<operations['getGroup']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/groups/{name}', { params: { path: { "name": input["name"] } }, signal: options?.signal }), options)).data as operations['getGroup']['responses'][200]['content']['application/json']
    },
    /** Change a group. */
    async updateGroup(input: Requests['updateGroup'], options?: CallOptions): Promise<operations['updateGroup']['responses'][200]['content']['application/json']> {
      return (await call(() => http.PATCH('/api/v1/groups/{name}', { params: { path: { "name": input["name"] }, header: { "If-Match": input["ifMatch"] } }, body: { "title": input["title"], "description": input["description"], "extras": input["extras"] }, signal: options?.signal }), options)).data as operations['updateGroup']['responses'][200]['content']['application/json']
    },
    /** Delete a group. It can be reinstated until it is purged. */
    async deleteGroup(input: Requests['deleteGroup'], options?: CallOptions): Promise<void> {
      await call(() => http.DELETE('/api/v1/groups/{name}', { params: { path: { "name": input["name"] }, header: { "If-Match": input["ifMatch"] } }, signal: options?.signal }), options)
    },
    /** Bring back a deleted group, with its datasets. */
    async reinstateGroup(input: Requests['reinstateGroup'], options?: CallOptions): Promise<operations['reinstateGroup']['responses'][200]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/groups/{name}/reinstate', { params: { path: { "name": input["name"] } }, signal: options?.signal }), options)).data as operations['reinstateGroup']['responses'][200]['content']['application/json']
    },
    /** Erase a group, which frees its name. */
    async purgeGroup(input: Requests['purgeGroup'], options?: CallOptions): Promise<void> {
      await call(() => http.POST('/api/v1/groups/{name}/purge', { params: { path: { "name": input["name"] } }, signal: options?.signal }), options)
    },
    /** List an organization's members. */
    async listMembers(input: Requests['listMembers'], options?: CallOptions): Promise<operations['listMembers']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/organizations/{name}/members', { params: { path: { "name": input["name"] }, query: { "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['listMembers']['responses'][200]['content']['application/json']
    },
    /** Add a member, or change their role. A new name makes a user. */
    async setMember(input: Requests['setMember'], options?: CallOptions): Promise<operations['setMember']['responses'][200]['content']['application/json']> {
      return (await call(() => http.PUT('/api/v1/organizations/{name}/members/{user}', { params: { path: { "name": input["name"], "user": input["user"] } }, body: { "role": input["role"], "allowExisting": input["allowExisting"] }, signal: options?.signal }), options)).data as operations['setMember']['responses'][200]['content']['application/json']
    },
    /** Remove a member. */
    async removeMember(input: Requests['removeMember'], options?: CallOptions): Promise<void> {
      await call(() => http.DELETE('/api/v1/organizations/{name}/members/{user}', { params: { path: { "name": input["name"], "user": input["user"] } }, signal: options?.signal }), options)
    },
    /** Say who the caller is, and their roles. */
    async getViewer(input: Requests['getViewer'] = {}, options?: CallOptions): Promise<operations['getViewer']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/me', { params: {  }, signal: options?.signal }), options)).data as operations['getViewer']['responses'][200]['content']['application/json']
    },
    /** List the caller's tokens, or for a sysadmin everyone's. */
    async listTokens(input: Requests['listTokens'] = {}, options?: CallOptions): Promise<operations['listTokens']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/tokens', { params: { query: { "user": input["user"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['listTokens']['responses'][200]['content']['application/json']
    },
    /** Make a token. It is shown only this once. */
    async createToken(input: Requests['createToken'] = {}, options?: CallOptions): Promise<operations['createToken']['responses'][201]['content']['application/json']> {
      return (await call(() => http.POST('/api/v1/tokens', { params: {  }, body: { "user": input["user"], "label": input["label"], "expiresAt": input["expiresAt"] }, signal: options?.signal }), options)).data as operations['createToken']['responses'][201]['content']['application/json']
    },
    /** Change a token's label, or when it expires. */
    async updateToken(input: Requests['updateToken'], options?: CallOptions): Promise<operations['updateToken']['responses'][200]['content']['application/json']> {
      return (await call(() => http.PATCH('/api/v1/tokens/{id}', { params: { path: { "id": input["id"] } }, body: { "label": input["label"], "expiresAt": input["expiresAt"] }, signal: options?.signal }), options)).data as operations['updateToken']['responses'][200]['content']['application/json']
    },
    /** Revoke a token, with effect at once. */
    async revokeToken(input: Requests['revokeToken'], options?: CallOptions): Promise<void> {
      await call(() => http.DELETE('/api/v1/tokens/{id}', { params: { path: { "id": input["id"] } }, signal: options?.signal }), options)
    },
    /** List who changed what. */
    async listAudit(input: Requests['listAudit'] = {}, options?: CallOptions): Promise<operations['listAudit']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/api/v1/audit', { params: { query: { "organization": input["organization"], "dataset": input["dataset"], "offset": input["offset"], "limit": input["limit"] } }, signal: options?.signal }), options)).data as operations['listAudit']['responses'][200]['content']['application/json']
    },
    /** Search buildings. */
    async searchAssets(input: Requests['searchAssets'] = {}, options?: CallOptions): Promise<operations['searchAssets']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/japan/api/v1/assets', { params: { query: { "q": input["q"], "prefecture": input["prefecture"], "ward": input["ward"], "machiAza": input["machiAza"], "type": input["type"], "near": input["near"], "radius": input["radius"], "bbox": input["bbox"], "yearBuiltMin": input["yearBuiltMin"], "yearBuiltMax": input["yearBuiltMax"], "heightMin": input["heightMin"], "heightMax": input["heightMax"], "page": input["page"] } }, signal: options?.signal }), options)).data as operations['searchAssets']['responses'][200]['content']['application/json']
    },
    /** Get a building, with the source of every value. */
    async getAsset(input: Requests['getAsset'], options?: CallOptions): Promise<operations['getAsset']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/japan/api/v1/assets/{id}', { params: { path: { "id": input["id"] } }, signal: options?.signal }), options)).data as operations['getAsset']['responses'][200]['content']['application/json']
    },
    /** List the records joined into a building. */
    async getAssetSources(input: Requests['getAssetSources'], options?: CallOptions): Promise<operations['getAssetSources']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/japan/api/v1/assets/{id}/sources', { params: { path: { "id": input["id"] } }, signal: options?.signal }), options)).data as operations['getAssetSources']['responses'][200]['content']['application/json']
    },
    /** List a public owner's buildings. */
    async getOwnerPortfolio(input: Requests['getOwnerPortfolio'], options?: CallOptions): Promise<operations['getOwnerPortfolio']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/japan/api/v1/owners/{name}/assets', { params: { path: { "name": input["name"] }, query: { "page": input["page"] } }, signal: options?.signal }), options)).data as operations['getOwnerPortfolio']['responses'][200]['content']['application/json']
    },
    /** List the prefectures that have buildings. */
    async listPrefectures(input: Requests['listPrefectures'] = {}, options?: CallOptions): Promise<operations['listPrefectures']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/japan/api/v1/areas', { params: {  }, signal: options?.signal }), options)).data as operations['listPrefectures']['responses'][200]['content']['application/json']
    },
    /** Get a prefecture, with its municipalities. */
    async getPrefecture(input: Requests['getPrefecture'], options?: CallOptions): Promise<operations['getPrefecture']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/japan/api/v1/areas/{slug}', { params: { path: { "slug": input["slug"] } }, signal: options?.signal }), options)).data as operations['getPrefecture']['responses'][200]['content']['application/json']
    },
    /** Get a municipality, with its towns. */
    async getWard(input: Requests['getWard'], options?: CallOptions): Promise<operations['getWard']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/japan/api/v1/areas/{slug}/{ward}', { params: { path: { "slug": input["slug"], "ward": input["ward"] } }, signal: options?.signal }), options)).data as operations['getWard']['responses'][200]['content']['application/json']
    },
    /** Get a town, with its buildings. */
    async getMachiAza(input: Requests['getMachiAza'], options?: CallOptions): Promise<operations['getMachiAza']['responses'][200]['content']['application/json']> {
      return (await call(() => http.GET('/japan/api/v1/areas/{slug}/{ward}/{machiAza}', { params: { path: { "slug": input["slug"], "ward": input["ward"], "machiAza": input["machiAza"] }, query: { "page": input["page"] } }, signal: options?.signal }), options)).data as operations['getMachiAza']['responses'][200]['content']['application/json']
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
      listChanges: (input: Requests['listChanges'] = {}, options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.listChanges(next, options), (page) => page.items),
      listManagedDatasets: (input: Requests['listManagedDatasets'] = {}, options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.listManagedDatasets(next, options), (page) => page.items),
      listJobs: (input: Requests['listJobs'] = {}, options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.listJobs(next, options), (page) => page.items),
      listMembers: (input: Requests['listMembers'], options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.listMembers(next, options), (page) => page.items),
      listTokens: (input: Requests['listTokens'] = {}, options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.listTokens(next, options), (page) => page.items),
      listAudit: (input: Requests['listAudit'] = {}, options?: CallOptions) =>
        paginate(input, 'offset', (next) => calls.listAudit(next, options), (page) => page.items),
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
