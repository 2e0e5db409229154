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
  getResourceSchema: z.output<typeof validators.getResourceSchemaPath> & z.output<typeof validators.getResourceSchemaQuery>
  queryResource: z.output<typeof validators.queryResourcePath> & z.output<typeof validators.queryResourceBody>
  queryResources: z.output<typeof validators.queryResourcesBody>
  getResourceRows: z.output<typeof validators.getResourceRowsPath> & z.output<typeof validators.getResourceRowsQuery>
  exportResource: z.output<typeof validators.exportResourcePath> & z.output<typeof validators.exportResourceQuery>
  getDocumentOutline: z.output<typeof validators.getDocumentOutlinePath> & z.output<typeof validators.getDocumentOutlineQuery>
  getDocumentSection: z.output<typeof validators.getDocumentSectionPath> & z.output<typeof validators.getDocumentSectionQuery>
  searchPassages: z.output<typeof validators.searchPassagesQuery>
  searchCitable: z.output<typeof validators.searchCitableQuery>
  fetchCitable: z.output<typeof validators.fetchCitableQuery>
  searchAssets: z.output<typeof validators.searchAssetsQuery>
  getAsset: z.output<typeof validators.getAssetPath>
  getAssetSources: z.output<typeof validators.getAssetSourcesPath>
  getOwnerPortfolio: z.output<typeof validators.getOwnerPortfolioPath> & z.output<typeof validators.getOwnerPortfolioQuery>
  listPrefectures: Record<string, never>
  getPrefecture: z.output<typeof validators.getPrefecturePath>
  getWard: z.output<typeof validators.getWardPath>
  getMachiAza: z.output<typeof validators.getMachiAzaPath> & z.output<typeof validators.getMachiAzaQuery>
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
  getResourceSchema: operations['getResourceSchema']['responses'][200]['content']['application/json']
  queryResource: operations['queryResource']['responses'][200]['content']['application/json']
  queryResources: operations['queryResources']['responses'][200]['content']['application/json']
  getResourceRows: operations['getResourceRows']['responses'][200]['content']['application/json']
  exportResource: Download<{ "Content-Type": string; "Content-Disposition": string }>
  getDocumentOutline: operations['getDocumentOutline']['responses'][200]['content']['application/json']
  getDocumentSection: operations['getDocumentSection']['responses'][200]['content']['application/json']
  searchPassages: operations['searchPassages']['responses'][200]['content']['application/json']
  searchCitable: operations['searchCitable']['responses'][200]['content']['application/json']
  fetchCitable: operations['fetchCitable']['responses'][200]['content']['application/json']
  searchAssets: operations['searchAssets']['responses'][200]['content']['application/json']
  getAsset: operations['getAsset']['responses'][200]['content']['application/json']
  getAssetSources: operations['getAssetSources']['responses'][200]['content']['application/json']
  getOwnerPortfolio: operations['getOwnerPortfolio']['responses'][200]['content']['application/json']
  listPrefectures: operations['listPrefectures']['responses'][200]['content']['application/json']
  getPrefecture: operations['getPrefecture']['responses'][200]['content']['application/json']
  getWard: operations['getWard']['responses'][200]['content']['application/json']
  getMachiAza: operations['getMachiAza']['responses'][200]['content']['application/json']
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
  /** Get a table's columns, types and statistics. */
  getResourceSchema: QueryFunction<'getResourceSchema', Context>
  /** Run SQL over a table. */
  queryResource: QueryFunction<'queryResource', Context>
  /** Run SQL over several tables. */
  queryResources: QueryFunction<'queryResources', Context>
  /** Filter, sort and page through a table without SQL. */
  getResourceRows: QueryFunction<'getResourceRows', Context>
  /** Download a table as CSV, JSON or Parquet. */
  exportResource: QueryFunction<'exportResource', Context>
  /** Get a document's outline. */
  getDocumentOutline: QueryFunction<'getDocumentOutline', Context>
  /** Read a document's text by page or heading. */
  getDocumentSection: QueryFunction<'getDocumentSection', Context>
  /** Find passages in documents. */
  searchPassages: QueryFunction<'searchPassages', Context>
  /** Search passages, files and datasets at once. */
  searchCitable: QueryFunction<'searchCitable', Context>
  /** Get a search result as text. */
  fetchCitable: QueryFunction<'fetchCitable', Context>
  /** Search buildings. */
  searchAssets: QueryFunction<'searchAssets', Context>
  /** Get a building, with the source of every value. */
  getAsset: QueryFunction<'getAsset', Context>
  /** List the records joined into a building. */
  getAssetSources: QueryFunction<'getAssetSources', Context>
  /** List a public owner's buildings. */
  getOwnerPortfolio: QueryFunction<'getOwnerPortfolio', Context>
  /** List the prefectures that have buildings. */
  listPrefectures: QueryFunction<'listPrefectures', Context>
  /** Get a prefecture, with its municipalities. */
  getPrefecture: QueryFunction<'getPrefecture', Context>
  /** Get a municipality, with its towns. */
  getWard: QueryFunction<'getWard', Context>
  /** Get a town, with its buildings. */
  getMachiAza: QueryFunction<'getMachiAza', Context>
}

export type Invoke<Context> = <Id extends OperationId>(id: Id, input: Inputs[Id], context: Context) => Promise<Outputs[Id]>
