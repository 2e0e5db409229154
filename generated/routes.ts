// Written by `npm run generate` from spec/. Do not edit.
import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import type { Context, Env, MiddlewareHandler } from 'hono'
import type { Invoke } from './operations.ts'
import { sendDownload, sendJson } from './runtime/replies.ts'
import type { Upload } from './runtime/upload.ts'
import * as validators from './validators.ts'

/** The `Allow` header of each route. */
export const allowedMethods: Record<string, string> = {
  '/api/v1/catalog': 'GET, HEAD',
  '/api/v1/datasets': 'GET, HEAD, POST',
  '/api/v1/datasets/:nameOrId': 'GET, HEAD, PATCH, DELETE',
  '/api/v1/resources/:id': 'GET, HEAD, PATCH, DELETE',
  '/api/v1/resources/:id/download': 'GET, HEAD',
  '/api/v1/resources/:id/versions': 'GET, HEAD',
  '/api/v1/organizations': 'GET, HEAD, POST',
  '/api/v1/groups': 'GET, HEAD, POST',
  '/api/v1/tags': 'GET, HEAD',
  '/api/v1/licenses': 'GET, HEAD',
  '/api/v1/resources/:id/schema': 'GET, HEAD',
  '/api/v1/resources/:id/query': 'POST',
  '/api/v1/query': 'POST',
  '/api/v1/resources/:id/rows': 'GET, HEAD',
  '/api/v1/resources/:id/export': 'GET, HEAD',
  '/api/v1/resources/:id/document-outline': 'GET, HEAD',
  '/api/v1/resources/:id/document-section': 'GET, HEAD',
  '/api/v1/passages': 'GET, HEAD',
  '/api/v1/search': 'GET, HEAD',
  '/api/v1/fetch': 'GET, HEAD',
  '/api/v1/resources/:id/details': 'GET, HEAD',
  '/api/v1/resources/:id/diff': 'GET, HEAD',
  '/api/v1/changes': 'GET, HEAD',
  '/api/v1/managed-datasets': 'GET, HEAD',
  '/api/v1/datasets/:nameOrId/reinstate': 'POST',
  '/api/v1/datasets/:nameOrId/purge': 'POST',
  '/api/v1/datasets/:nameOrId/deleted': 'GET, HEAD',
  '/api/v1/datasets/:nameOrId/order': 'PUT',
  '/api/v1/datasets/:nameOrId/resources': 'POST',
  '/api/v1/datasets/:nameOrId/files/:fileName': 'PUT',
  '/api/v1/resources/:id/file': 'PUT',
  '/api/v1/resources/:id/reinstate': 'POST',
  '/api/v1/resources/:id/purge': 'POST',
  '/api/v1/resources/:id/versions/:version': 'DELETE',
  '/api/v1/resources/:id/versions/:version/restore': 'POST',
  '/api/v1/resources/:id/versions/:version/reinstate': 'POST',
  '/api/v1/resources/:id/versions/:version/purge': 'POST',
  '/api/v1/jobs': 'GET, HEAD',
  '/api/v1/jobs/:id': 'GET, HEAD',
  '/api/v1/jobs/:id/retry': 'POST',
  '/api/v1/jobs/:id/cancel': 'POST',
  '/api/v1/organizations/:name': 'GET, HEAD, PATCH, DELETE',
  '/api/v1/organizations/:name/reinstate': 'POST',
  '/api/v1/organizations/:name/purge': 'POST',
  '/api/v1/groups/:name': 'GET, HEAD, PATCH, DELETE',
  '/api/v1/groups/:name/reinstate': 'POST',
  '/api/v1/groups/:name/purge': 'POST',
  '/api/v1/organizations/:name/members': 'GET, HEAD',
  '/api/v1/organizations/:name/members/:user': 'PUT, DELETE',
  '/api/v1/me': 'GET, HEAD',
  '/api/v1/tokens': 'GET, HEAD, POST',
  '/api/v1/tokens/:id': 'PATCH, DELETE',
  '/api/v1/audit': 'GET, HEAD',
  '/japan/api/v1/assets': 'GET, HEAD',
  '/japan/api/v1/assets/:id': 'GET, HEAD',
  '/japan/api/v1/assets/:id/sources': 'GET, HEAD',
  '/japan/api/v1/owners/:name/assets': 'GET, HEAD',
  '/japan/api/v1/areas': 'GET, HEAD',
  '/japan/api/v1/areas/:slug': 'GET, HEAD',
  '/japan/api/v1/areas/:slug/:ward': 'GET, HEAD',
  '/japan/api/v1/areas/:slug/:ward/:machiAza': 'GET, HEAD',
}

/** How the server takes in bodies, within its limits. */
export interface Bodies<E extends Env> {
  /** Runs before a JSON body is checked. */
  json: MiddlewareHandler
  file(c: Context<E>): Upload
}

export function addRoutes<E extends Env>(app: OpenAPIHono<E>, invoke: Invoke<Context<E>>, bodies: Bodies<E>): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/catalog',
      request: {  },
      responses: { 200: { description: "Describe the catalog as a whole." } },
    }),
    async (c) => sendJson(c, await invoke('getCatalog', {  }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/datasets',
      request: { query: validators.searchDatasetsQuery },
      responses: { 200: { description: "Search or list datasets." } },
    }),
    async (c) => sendJson(c, await invoke('searchDatasets', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/datasets',
      middleware: bodies.json,
      request: { body: { required: true, content: { 'application/json': { schema: validators.createDatasetBody } } } },
      responses: { 201: { description: "Make a dataset, as a draft." } },
    }),
    async (c) => sendJson(c, await invoke('createDataset', { ...c.req.valid('json') }, c), 201),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/datasets/{nameOrId}',
      request: { params: validators.getDatasetPath },
      responses: { 200: { description: "Get a dataset with its files." } },
    }),
    async (c) => sendJson(c, await invoke('getDataset', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'patch',
      path: '/api/v1/datasets/{nameOrId}',
      middleware: bodies.json,
      request: { params: validators.updateDatasetPath, body: { required: true, content: { 'application/json': { schema: validators.updateDatasetBody } } } },
      responses: { 200: { description: "Change a dataset, or publish it." } },
    }),
    async (c) => sendJson(c, await invoke('updateDataset', { ...c.req.valid('param'), ...c.req.valid('json'), ifMatch: c.req.header('If-Match') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'delete',
      path: '/api/v1/datasets/{nameOrId}',
      request: { params: validators.deleteDatasetPath },
      responses: { 204: { description: "Delete a dataset. It can be reinstated until it is purged." } },
    }),
    async (c) => {
      await invoke('deleteDataset', { ...c.req.valid('param'), ifMatch: c.req.header('If-Match') }, c)
      return c.body(null, 204)
    },
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}',
      request: { params: validators.getResourcePath, query: validators.getResourceQuery },
      responses: { 200: { description: "Get a file's metadata." } },
    }),
    async (c) => sendJson(c, await invoke('getResource', { ...c.req.valid('param'), ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'patch',
      path: '/api/v1/resources/{id}',
      middleware: bodies.json,
      request: { params: validators.updateResourcePath, body: { required: true, content: { 'application/json': { schema: validators.updateResourceBody } } } },
      responses: { 200: { description: "Change a resource, move it to another section, or correct how it is read." } },
    }),
    async (c) => sendJson(c, await invoke('updateResource', { ...c.req.valid('param'), ...c.req.valid('json'), ifMatch: c.req.header('If-Match') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'delete',
      path: '/api/v1/resources/{id}',
      request: { params: validators.deleteResourcePath },
      responses: { 204: { description: "Delete a resource. It can be reinstated until it is purged." } },
    }),
    async (c) => {
      await invoke('deleteResource', { ...c.req.valid('param'), ifMatch: c.req.header('If-Match') }, c)
      return c.body(null, 204)
    },
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/download',
      request: { params: validators.downloadResourcePath, query: validators.downloadResourceQuery },
      responses: { 200: { description: "Download a file, byte for byte as it was published." } },
    }),
    async (c) => sendDownload(c, await invoke('downloadResource', { ...c.req.valid('param'), ...c.req.valid('query'), range: c.req.header('Range'), ifRange: c.req.header('If-Range'), ifNoneMatch: c.req.header('If-None-Match') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/versions',
      request: { params: validators.listVersionsPath, query: validators.listVersionsQuery },
      responses: { 200: { description: "List a file's versions." } },
    }),
    async (c) => sendJson(c, await invoke('listVersions', { ...c.req.valid('param'), ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/organizations',
      request: { query: validators.listOrganizationsQuery },
      responses: { 200: { description: "List organizations." } },
    }),
    async (c) => sendJson(c, await invoke('listOrganizations', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/organizations',
      middleware: bodies.json,
      request: { body: { required: true, content: { 'application/json': { schema: validators.createOrganizationBody } } } },
      responses: { 201: { description: "Make an organization." } },
    }),
    async (c) => sendJson(c, await invoke('createOrganization', { ...c.req.valid('json') }, c), 201),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/groups',
      request: { query: validators.listGroupsQuery },
      responses: { 200: { description: "List groups (categories)." } },
    }),
    async (c) => sendJson(c, await invoke('listGroups', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/groups',
      middleware: bodies.json,
      request: { body: { required: true, content: { 'application/json': { schema: validators.createGroupBody } } } },
      responses: { 201: { description: "Make a group." } },
    }),
    async (c) => sendJson(c, await invoke('createGroup', { ...c.req.valid('json') }, c), 201),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/tags',
      request: { query: validators.listTagsQuery },
      responses: { 200: { description: "List tags." } },
    }),
    async (c) => sendJson(c, await invoke('listTags', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/licenses',
      request: {  },
      responses: { 200: { description: "List the licences in use." } },
    }),
    async (c) => sendJson(c, await invoke('listLicenses', {  }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/schema',
      request: { params: validators.getResourceSchemaPath, query: validators.getResourceSchemaQuery },
      responses: { 200: { description: "Get a table's columns, types and statistics." } },
    }),
    async (c) => sendJson(c, await invoke('getResourceSchema', { ...c.req.valid('param'), ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/resources/{id}/query',
      middleware: bodies.json,
      request: { params: validators.queryResourcePath, body: { required: true, content: { 'application/json': { schema: validators.queryResourceBody } } } },
      responses: { 200: { description: "Run SQL over a table." } },
    }),
    async (c) => sendJson(c, await invoke('queryResource', { ...c.req.valid('param'), ...c.req.valid('json') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/query',
      middleware: bodies.json,
      request: { body: { required: true, content: { 'application/json': { schema: validators.queryResourcesBody } } } },
      responses: { 200: { description: "Run SQL over several tables." } },
    }),
    async (c) => sendJson(c, await invoke('queryResources', { ...c.req.valid('json') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/rows',
      request: { params: validators.getResourceRowsPath, query: validators.getResourceRowsQuery },
      responses: { 200: { description: "Filter, sort and page through a table without SQL." } },
    }),
    async (c) => sendJson(c, await invoke('getResourceRows', { ...c.req.valid('param'), ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/export',
      request: { params: validators.exportResourcePath, query: validators.exportResourceQuery },
      responses: { 200: { description: "Download a table as CSV, JSON or Parquet." } },
    }),
    async (c) => sendDownload(c, await invoke('exportResource', { ...c.req.valid('param'), ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/document-outline',
      request: { params: validators.getDocumentOutlinePath, query: validators.getDocumentOutlineQuery },
      responses: { 200: { description: "Get a document's outline." } },
    }),
    async (c) => sendJson(c, await invoke('getDocumentOutline', { ...c.req.valid('param'), ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/document-section',
      request: { params: validators.getDocumentSectionPath, query: validators.getDocumentSectionQuery },
      responses: { 200: { description: "Read a document's text by page or heading." } },
    }),
    async (c) => sendJson(c, await invoke('getDocumentSection', { ...c.req.valid('param'), ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/passages',
      request: { query: validators.searchPassagesQuery },
      responses: { 200: { description: "Find passages in documents." } },
    }),
    async (c) => sendJson(c, await invoke('searchPassages', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/search',
      request: { query: validators.searchCitableQuery },
      responses: { 200: { description: "Search passages, files and datasets at once." } },
    }),
    async (c) => sendJson(c, await invoke('searchCitable', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/fetch',
      request: { query: validators.fetchCitableQuery },
      responses: { 200: { description: "Get a search result as text." } },
    }),
    async (c) => sendJson(c, await invoke('fetchCitable', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/details',
      request: { params: validators.describeResourcePath },
      responses: { 200: { description: "Get a resource's own fields." } },
    }),
    async (c) => sendJson(c, await invoke('describeResource', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/diff',
      request: { params: validators.diffVersionsPath, query: validators.diffVersionsQuery },
      responses: { 200: { description: "Compare two versions of a table." } },
    }),
    async (c) => sendJson(c, await invoke('diffVersions', { ...c.req.valid('param'), ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/changes',
      request: { query: validators.listChangesQuery },
      responses: { 200: { description: "List the newest versions of files." } },
    }),
    async (c) => sendJson(c, await invoke('listChanges', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/managed-datasets',
      request: { query: validators.listManagedDatasetsQuery },
      responses: { 200: { description: "List the datasets that the caller can edit, drafts and deleted ones too." } },
    }),
    async (c) => sendJson(c, await invoke('listManagedDatasets', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/datasets/{nameOrId}/reinstate',
      request: { params: validators.reinstateDatasetPath },
      responses: { 200: { description: "Bring back a deleted dataset, as it was." } },
    }),
    async (c) => sendJson(c, await invoke('reinstateDataset', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/datasets/{nameOrId}/purge',
      request: { params: validators.purgeDatasetPath },
      responses: { 202: { description: "Erase a dataset with all its files." } },
    }),
    async (c) => sendJson(c, await invoke('purgeDataset', { ...c.req.valid('param') }, c), 202),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/datasets/{nameOrId}/deleted',
      request: { params: validators.listDeletedPath },
      responses: { 200: { description: "List a dataset's deleted resources and versions." } },
    }),
    async (c) => sendJson(c, await invoke('listDeleted', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'put',
      path: '/api/v1/datasets/{nameOrId}/order',
      middleware: bodies.json,
      request: { params: validators.orderResourcesPath, body: { required: true, content: { 'application/json': { schema: validators.orderResourcesBody } } } },
      responses: { 200: { description: "Put a dataset's resources in order." } },
    }),
    async (c) => sendJson(c, await invoke('orderResources', { ...c.req.valid('param'), ...c.req.valid('json'), ifMatch: c.req.header('If-Match') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/datasets/{nameOrId}/resources',
      middleware: bodies.json,
      request: { params: validators.createResourcePath, body: { required: true, content: { 'application/json': { schema: validators.createResourceBody } } } },
      responses: { 201: { description: "Add a link, or a resource whose file is to follow." } },
    }),
    async (c) => sendJson(c, await invoke('createResource', { ...c.req.valid('param'), ...c.req.valid('json') }, c), 201),
  )
  app.openapi(
    createRoute({
      method: 'put',
      path: '/api/v1/datasets/{nameOrId}/files/{fileName}',
      request: { params: validators.uploadFilePath, query: validators.uploadFileQuery },
      responses: { 202: { description: "Upload a file: a new resource, or the next version of the one at that path." } },
    }),
    async (c) => sendJson(c, await invoke('uploadFile', { ...c.req.valid('param'), ...c.req.valid('query'), ifMatch: c.req.header('If-Match'), file: bodies.file(c) }, c), 202),
  )
  app.openapi(
    createRoute({
      method: 'put',
      path: '/api/v1/resources/{id}/file',
      request: { params: validators.replaceFilePath, query: validators.replaceFileQuery },
      responses: { 202: { description: "Upload the next version of a resource." } },
    }),
    async (c) => sendJson(c, await invoke('replaceFile', { ...c.req.valid('param'), ...c.req.valid('query'), ifMatch: c.req.header('If-Match'), file: bodies.file(c) }, c), 202),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/resources/{id}/reinstate',
      request: { params: validators.reinstateResourcePath },
      responses: { 200: { description: "Bring back a deleted resource." } },
    }),
    async (c) => sendJson(c, await invoke('reinstateResource', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/resources/{id}/purge',
      request: { params: validators.purgeResourcePath },
      responses: { 202: { description: "Erase a resource with all its versions." } },
    }),
    async (c) => sendJson(c, await invoke('purgeResource', { ...c.req.valid('param') }, c), 202),
  )
  app.openapi(
    createRoute({
      method: 'delete',
      path: '/api/v1/resources/{id}/versions/{version}',
      request: { params: validators.deleteVersionPath },
      responses: { 204: { description: "Delete one version. The newest that is left answers." } },
    }),
    async (c) => {
      await invoke('deleteVersion', { ...c.req.valid('param'), ifMatch: c.req.header('If-Match') }, c)
      return c.body(null, 204)
    },
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/resources/{id}/versions/{version}/restore',
      request: { params: validators.restoreVersionPath },
      responses: { 202: { description: "Make an earlier version's file the next version." } },
    }),
    async (c) => sendJson(c, await invoke('restoreVersion', { ...c.req.valid('param'), ifMatch: c.req.header('If-Match') }, c), 202),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/resources/{id}/versions/{version}/reinstate',
      request: { params: validators.reinstateVersionPath },
      responses: { 200: { description: "Bring back a deleted version." } },
    }),
    async (c) => sendJson(c, await invoke('reinstateVersion', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/resources/{id}/versions/{version}/purge',
      request: { params: validators.purgeVersionPath },
      responses: { 202: { description: "Erase one version." } },
    }),
    async (c) => sendJson(c, await invoke('purgeVersion', { ...c.req.valid('param') }, c), 202),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/jobs',
      request: { query: validators.listJobsQuery },
      responses: { 200: { description: "List the jobs of the datasets that the caller can edit." } },
    }),
    async (c) => sendJson(c, await invoke('listJobs', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/jobs/{id}',
      request: { params: validators.getJobPath, query: validators.getJobQuery },
      responses: { 200: { description: "See how a job is going." } },
    }),
    async (c) => sendJson(c, await invoke('getJob', { ...c.req.valid('param'), ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/jobs/{id}/retry',
      request: { params: validators.retryJobPath },
      responses: { 202: { description: "Try a failed job again, with the overrides that its resource has now." } },
    }),
    async (c) => sendJson(c, await invoke('retryJob', { ...c.req.valid('param') }, c), 202),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/jobs/{id}/cancel',
      request: { params: validators.cancelJobPath },
      responses: { 200: { description: "Give up a job that is waiting or has failed, and drop its file." } },
    }),
    async (c) => sendJson(c, await invoke('cancelJob', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/organizations/{name}',
      request: { params: validators.getOrganizationPath },
      responses: { 200: { description: "Get an organization." } },
    }),
    async (c) => sendJson(c, await invoke('getOrganization', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'patch',
      path: '/api/v1/organizations/{name}',
      middleware: bodies.json,
      request: { params: validators.updateOrganizationPath, body: { required: true, content: { 'application/json': { schema: validators.updateOrganizationBody } } } },
      responses: { 200: { description: "Change an organization." } },
    }),
    async (c) => sendJson(c, await invoke('updateOrganization', { ...c.req.valid('param'), ...c.req.valid('json'), ifMatch: c.req.header('If-Match') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'delete',
      path: '/api/v1/organizations/{name}',
      request: { params: validators.deleteOrganizationPath },
      responses: { 204: { description: "Delete an organization. It can be reinstated until it is purged." } },
    }),
    async (c) => {
      await invoke('deleteOrganization', { ...c.req.valid('param'), ifMatch: c.req.header('If-Match') }, c)
      return c.body(null, 204)
    },
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/organizations/{name}/reinstate',
      request: { params: validators.reinstateOrganizationPath },
      responses: { 200: { description: "Bring back a deleted organization, with its members." } },
    }),
    async (c) => sendJson(c, await invoke('reinstateOrganization', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/organizations/{name}/purge',
      request: { params: validators.purgeOrganizationPath },
      responses: { 204: { description: "Erase an organization, which frees its name." } },
    }),
    async (c) => {
      await invoke('purgeOrganization', { ...c.req.valid('param') }, c)
      return c.body(null, 204)
    },
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/groups/{name}',
      request: { params: validators.getGroupPath },
      responses: { 200: { description: "Get a group." } },
    }),
    async (c) => sendJson(c, await invoke('getGroup', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'patch',
      path: '/api/v1/groups/{name}',
      middleware: bodies.json,
      request: { params: validators.updateGroupPath, body: { required: true, content: { 'application/json': { schema: validators.updateGroupBody } } } },
      responses: { 200: { description: "Change a group." } },
    }),
    async (c) => sendJson(c, await invoke('updateGroup', { ...c.req.valid('param'), ...c.req.valid('json'), ifMatch: c.req.header('If-Match') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'delete',
      path: '/api/v1/groups/{name}',
      request: { params: validators.deleteGroupPath },
      responses: { 204: { description: "Delete a group. It can be reinstated until it is purged." } },
    }),
    async (c) => {
      await invoke('deleteGroup', { ...c.req.valid('param'), ifMatch: c.req.header('If-Match') }, c)
      return c.body(null, 204)
    },
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/groups/{name}/reinstate',
      request: { params: validators.reinstateGroupPath },
      responses: { 200: { description: "Bring back a deleted group, with its datasets." } },
    }),
    async (c) => sendJson(c, await invoke('reinstateGroup', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/groups/{name}/purge',
      request: { params: validators.purgeGroupPath },
      responses: { 204: { description: "Erase a group, which frees its name." } },
    }),
    async (c) => {
      await invoke('purgeGroup', { ...c.req.valid('param') }, c)
      return c.body(null, 204)
    },
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/organizations/{name}/members',
      request: { params: validators.listMembersPath, query: validators.listMembersQuery },
      responses: { 200: { description: "List an organization's members." } },
    }),
    async (c) => sendJson(c, await invoke('listMembers', { ...c.req.valid('param'), ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'put',
      path: '/api/v1/organizations/{name}/members/{user}',
      middleware: bodies.json,
      request: { params: validators.setMemberPath, body: { required: true, content: { 'application/json': { schema: validators.setMemberBody } } } },
      responses: { 200: { description: "Add a member, or change their role. A new name makes a user." } },
    }),
    async (c) => sendJson(c, await invoke('setMember', { ...c.req.valid('param'), ...c.req.valid('json') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'delete',
      path: '/api/v1/organizations/{name}/members/{user}',
      request: { params: validators.removeMemberPath },
      responses: { 204: { description: "Remove a member." } },
    }),
    async (c) => {
      await invoke('removeMember', { ...c.req.valid('param') }, c)
      return c.body(null, 204)
    },
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/me',
      request: {  },
      responses: { 200: { description: "Say who the caller is, and their roles." } },
    }),
    async (c) => sendJson(c, await invoke('getViewer', {  }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/tokens',
      request: { query: validators.listTokensQuery },
      responses: { 200: { description: "List the caller's tokens, or for a sysadmin everyone's." } },
    }),
    async (c) => sendJson(c, await invoke('listTokens', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/tokens',
      middleware: bodies.json,
      request: { body: { required: true, content: { 'application/json': { schema: validators.createTokenBody } } } },
      responses: { 201: { description: "Make a token. It is shown only this once." } },
    }),
    async (c) => sendJson(c, await invoke('createToken', { ...c.req.valid('json') }, c), 201),
  )
  app.openapi(
    createRoute({
      method: 'patch',
      path: '/api/v1/tokens/{id}',
      middleware: bodies.json,
      request: { params: validators.updateTokenPath, body: { required: true, content: { 'application/json': { schema: validators.updateTokenBody } } } },
      responses: { 200: { description: "Change a token's label, or when it expires." } },
    }),
    async (c) => sendJson(c, await invoke('updateToken', { ...c.req.valid('param'), ...c.req.valid('json') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'delete',
      path: '/api/v1/tokens/{id}',
      request: { params: validators.revokeTokenPath },
      responses: { 204: { description: "Revoke a token, with effect at once." } },
    }),
    async (c) => {
      await invoke('revokeToken', { ...c.req.valid('param') }, c)
      return c.body(null, 204)
    },
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/audit',
      request: { query: validators.listAuditQuery },
      responses: { 200: { description: "List who changed what." } },
    }),
    async (c) => sendJson(c, await invoke('listAudit', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/assets',
      request: { query: validators.searchAssetsQuery },
      responses: { 200: { description: "Search buildings." } },
    }),
    async (c) => sendJson(c, await invoke('searchAssets', { ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/assets/{id}',
      request: { params: validators.getAssetPath },
      responses: { 200: { description: "Get a building, with the source of every value." } },
    }),
    async (c) => sendJson(c, await invoke('getAsset', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/assets/{id}/sources',
      request: { params: validators.getAssetSourcesPath },
      responses: { 200: { description: "List the records joined into a building." } },
    }),
    async (c) => sendJson(c, await invoke('getAssetSources', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/owners/{name}/assets',
      request: { params: validators.getOwnerPortfolioPath, query: validators.getOwnerPortfolioQuery },
      responses: { 200: { description: "List a public owner's buildings." } },
    }),
    async (c) => sendJson(c, await invoke('getOwnerPortfolio', { ...c.req.valid('param'), ...c.req.valid('query') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/areas',
      request: {  },
      responses: { 200: { description: "List the prefectures that have buildings." } },
    }),
    async (c) => sendJson(c, await invoke('listPrefectures', {  }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/areas/{slug}',
      request: { params: validators.getPrefecturePath },
      responses: { 200: { description: "Get a prefecture, with its municipalities." } },
    }),
    async (c) => sendJson(c, await invoke('getPrefecture', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/areas/{slug}/{ward}',
      request: { params: validators.getWardPath },
      responses: { 200: { description: "Get a municipality, with its towns." } },
    }),
    async (c) => sendJson(c, await invoke('getWard', { ...c.req.valid('param') }, c), 200),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/areas/{slug}/{ward}/{machiAza}',
      request: { params: validators.getMachiAzaPath, query: validators.getMachiAzaQuery },
      responses: { 200: { description: "Get a town, with its buildings." } },
    }),
    async (c) => sendJson(c, await invoke('getMachiAza', { ...c.req.valid('param'), ...c.req.valid('query') }, c), 200),
  )
}
