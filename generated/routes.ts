// Written by `npm run generate` from spec/. Do not edit.
import { createRoute, type OpenAPIHono } from '@hono/zod-openapi'
import type { Context, Env } from 'hono'
import type { Invoke } from './operations.ts'
import { sendDownload, sendJson } from './runtime/replies.ts'
import * as validators from './validators.ts'

/** The `Allow` header of each route. */
export const allowedMethods: Record<string, string> = {
  '/api/v1/catalog': 'GET, HEAD',
  '/api/v1/datasets': 'GET, HEAD',
  '/api/v1/datasets/:nameOrId': 'GET, HEAD',
  '/api/v1/resources/:id': 'GET, HEAD',
  '/api/v1/resources/:id/download': 'GET, HEAD',
  '/api/v1/resources/:id/versions': 'GET, HEAD',
  '/api/v1/organizations': 'GET, HEAD',
  '/api/v1/groups': 'GET, HEAD',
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
  '/japan/api/v1/assets': 'GET, HEAD',
  '/japan/api/v1/assets/:id': 'GET, HEAD',
  '/japan/api/v1/assets/:id/sources': 'GET, HEAD',
  '/japan/api/v1/owners/:name/assets': 'GET, HEAD',
  '/japan/api/v1/areas': 'GET, HEAD',
  '/japan/api/v1/areas/:slug': 'GET, HEAD',
  '/japan/api/v1/areas/:slug/:ward': 'GET, HEAD',
  '/japan/api/v1/areas/:slug/:ward/:machiAza': 'GET, HEAD',
}

export function addRoutes<E extends Env>(app: OpenAPIHono<E>, invoke: Invoke<Context<E>>): void {
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/catalog',
      request: {  },
      responses: { 200: { description: "Describe the catalog as a whole." } },
    }),
    async (c) => sendJson(c, await invoke('getCatalog', {  }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/datasets',
      request: { query: validators.searchDatasetsQuery },
      responses: { 200: { description: "Search or list datasets." } },
    }),
    async (c) => sendJson(c, await invoke('searchDatasets', { ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/datasets/{nameOrId}',
      request: { params: validators.getDatasetPath },
      responses: { 200: { description: "Get a dataset with its files." } },
    }),
    async (c) => sendJson(c, await invoke('getDataset', { ...c.req.valid('param') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}',
      request: { params: validators.getResourcePath, query: validators.getResourceQuery },
      responses: { 200: { description: "Get a file's metadata." } },
    }),
    async (c) => sendJson(c, await invoke('getResource', { ...c.req.valid('param'), ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/download',
      request: { params: validators.downloadResourcePath, query: validators.downloadResourceQuery },
      responses: { 200: { description: "Download a file, byte for byte as it was published." } },
    }),
    async (c) => sendDownload(c, await invoke('downloadResource', { ...c.req.valid('param'), ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/versions',
      request: { params: validators.listVersionsPath, query: validators.listVersionsQuery },
      responses: { 200: { description: "List a file's versions." } },
    }),
    async (c) => sendJson(c, await invoke('listVersions', { ...c.req.valid('param'), ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/organizations',
      request: { query: validators.listOrganizationsQuery },
      responses: { 200: { description: "List organizations." } },
    }),
    async (c) => sendJson(c, await invoke('listOrganizations', { ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/groups',
      request: { query: validators.listGroupsQuery },
      responses: { 200: { description: "List groups (categories)." } },
    }),
    async (c) => sendJson(c, await invoke('listGroups', { ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/tags',
      request: { query: validators.listTagsQuery },
      responses: { 200: { description: "List tags." } },
    }),
    async (c) => sendJson(c, await invoke('listTags', { ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/licenses',
      request: {  },
      responses: { 200: { description: "List the licences in use." } },
    }),
    async (c) => sendJson(c, await invoke('listLicenses', {  }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/schema',
      request: { params: validators.getResourceSchemaPath, query: validators.getResourceSchemaQuery },
      responses: { 200: { description: "Get a table's columns, types and statistics." } },
    }),
    async (c) => sendJson(c, await invoke('getResourceSchema', { ...c.req.valid('param'), ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/resources/{id}/query',
      request: { params: validators.queryResourcePath, body: { required: true, content: { 'application/json': { schema: validators.queryResourceBody } } } },
      responses: { 200: { description: "Run SQL over a table." } },
    }),
    async (c) => sendJson(c, await invoke('queryResource', { ...c.req.valid('param'), ...c.req.valid('json') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'post',
      path: '/api/v1/query',
      request: { body: { required: true, content: { 'application/json': { schema: validators.queryResourcesBody } } } },
      responses: { 200: { description: "Run SQL over several tables." } },
    }),
    async (c) => sendJson(c, await invoke('queryResources', { ...c.req.valid('json') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/rows',
      request: { params: validators.getResourceRowsPath, query: validators.getResourceRowsQuery },
      responses: { 200: { description: "Filter, sort and page through a table without SQL." } },
    }),
    async (c) => sendJson(c, await invoke('getResourceRows', { ...c.req.valid('param'), ...c.req.valid('query') }, c)),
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
    async (c) => sendJson(c, await invoke('getDocumentOutline', { ...c.req.valid('param'), ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/resources/{id}/document-section',
      request: { params: validators.getDocumentSectionPath, query: validators.getDocumentSectionQuery },
      responses: { 200: { description: "Read a document's text by page or heading." } },
    }),
    async (c) => sendJson(c, await invoke('getDocumentSection', { ...c.req.valid('param'), ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/passages',
      request: { query: validators.searchPassagesQuery },
      responses: { 200: { description: "Find passages in documents." } },
    }),
    async (c) => sendJson(c, await invoke('searchPassages', { ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/search',
      request: { query: validators.searchCitableQuery },
      responses: { 200: { description: "Search passages, files and datasets at once." } },
    }),
    async (c) => sendJson(c, await invoke('searchCitable', { ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/api/v1/fetch',
      request: { query: validators.fetchCitableQuery },
      responses: { 200: { description: "Get a search result as text." } },
    }),
    async (c) => sendJson(c, await invoke('fetchCitable', { ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/assets',
      request: { query: validators.searchAssetsQuery },
      responses: { 200: { description: "Search buildings." } },
    }),
    async (c) => sendJson(c, await invoke('searchAssets', { ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/assets/{id}',
      request: { params: validators.getAssetPath },
      responses: { 200: { description: "Get a building, with the source of every value." } },
    }),
    async (c) => sendJson(c, await invoke('getAsset', { ...c.req.valid('param') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/assets/{id}/sources',
      request: { params: validators.getAssetSourcesPath },
      responses: { 200: { description: "List the records joined into a building." } },
    }),
    async (c) => sendJson(c, await invoke('getAssetSources', { ...c.req.valid('param') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/owners/{name}/assets',
      request: { params: validators.getOwnerPortfolioPath, query: validators.getOwnerPortfolioQuery },
      responses: { 200: { description: "List a public owner's buildings." } },
    }),
    async (c) => sendJson(c, await invoke('getOwnerPortfolio', { ...c.req.valid('param'), ...c.req.valid('query') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/areas',
      request: {  },
      responses: { 200: { description: "List the prefectures that have buildings." } },
    }),
    async (c) => sendJson(c, await invoke('listPrefectures', {  }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/areas/{slug}',
      request: { params: validators.getPrefecturePath },
      responses: { 200: { description: "Get a prefecture, with its municipalities." } },
    }),
    async (c) => sendJson(c, await invoke('getPrefecture', { ...c.req.valid('param') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/areas/{slug}/{ward}',
      request: { params: validators.getWardPath },
      responses: { 200: { description: "Get a municipality, with its towns." } },
    }),
    async (c) => sendJson(c, await invoke('getWard', { ...c.req.valid('param') }, c)),
  )
  app.openapi(
    createRoute({
      method: 'get',
      path: '/japan/api/v1/areas/{slug}/{ward}/{machiAza}',
      request: { params: validators.getMachiAzaPath, query: validators.getMachiAzaQuery },
      responses: { 200: { description: "Get a town, with its buildings." } },
    }),
    async (c) => sendJson(c, await invoke('getMachiAza', { ...c.req.valid('param'), ...c.req.valid('query') }, c)),
  )
}
