// Written by `npm run generate` from spec/. Do not edit.
import type { z } from 'zod'
import type { operations } from './openapi.ts'
import type { Download } from './runtime/download.ts'
import type * as validators from './validators.ts'

/** Each operation's parameters and body in one object, checked and with defaults filled in. */
export interface Inputs {
  getCatalog: Record<string, never>
  searchDatasets: z.output<typeof validators.searchDatasetsQuery>
  getDataset: z.output<typeof validators.getDatasetPath>
  getResource: z.output<typeof validators.getResourcePath> & z.output<typeof validators.getResourceQuery>
  downloadResource: z.output<typeof validators.downloadResourcePath> & z.output<typeof validators.downloadResourceQuery>
  listVersions: z.output<typeof validators.listVersionsPath> & z.output<typeof validators.listVersionsQuery>
  listOrganizations: z.output<typeof validators.listOrganizationsQuery>
  listGroups: z.output<typeof validators.listGroupsQuery>
  listTags: z.output<typeof validators.listTagsQuery>
  listLicenses: Record<string, never>
}

export interface Outputs {
  getCatalog: operations['getCatalog']['responses'][200]['content']['application/json']
  searchDatasets: operations['searchDatasets']['responses'][200]['content']['application/json']
  getDataset: operations['getDataset']['responses'][200]['content']['application/json']
  getResource: operations['getResource']['responses'][200]['content']['application/json']
  downloadResource: Download<{ "Content-Type": string; "Content-Disposition": string; "Content-Length": string; "ETag": string }>
  listVersions: operations['listVersions']['responses'][200]['content']['application/json']
  listOrganizations: operations['listOrganizations']['responses'][200]['content']['application/json']
  listGroups: operations['listGroups']['responses'][200]['content']['application/json']
  listTags: operations['listTags']['responses'][200]['content']['application/json']
  listLicenses: operations['listLicenses']['responses'][200]['content']['application/json']
}

export type OperationId = keyof Inputs

export type QueryFunction<Id extends OperationId, Context> = (input: Inputs[Id], context: Context) => Promise<Outputs[Id]>

/** The functions to write by hand. */
export interface Operations<Context> {
  /** Describe the catalog as a whole. */
  getCatalog: QueryFunction<'getCatalog', Context>
  /** Search or list datasets. */
  searchDatasets: QueryFunction<'searchDatasets', Context>
  /** Get a dataset with its files. */
  getDataset: QueryFunction<'getDataset', Context>
  /** Get a file's metadata. */
  getResource: QueryFunction<'getResource', Context>
  /** Download a file, byte for byte as it was published. */
  downloadResource: QueryFunction<'downloadResource', Context>
  /** List a file's versions. */
  listVersions: QueryFunction<'listVersions', Context>
  /** List organizations. */
  listOrganizations: QueryFunction<'listOrganizations', Context>
  /** List groups (categories). */
  listGroups: QueryFunction<'listGroups', Context>
  /** List tags. */
  listTags: QueryFunction<'listTags', Context>
  /** List the licences in use. */
  listLicenses: QueryFunction<'listLicenses', Context>
}

export type Invoke<Context> = <Id extends OperationId>(id: Id, input: Inputs[Id], context: Context) => Promise<Outputs[Id]>
