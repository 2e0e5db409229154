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
}
