// Written by `npm run generate` from spec/. Do not edit.
import type { z } from 'zod'
import type { operations } from './openapi.ts'
import type { Download } from './runtime/download.ts'
import type { Upload } from './runtime/upload.ts'
import type * as validators from './validators.ts'

/** Each operation's parameters and body in one object, checked and with defaults filled in. */
export interface Inputs {
  getCatalog: Record<string, never>
  searchDatasets: z.output<typeof validators.searchDatasetsQuery>
  createDataset: z.output<typeof validators.createDatasetBody>
  getDataset: z.output<typeof validators.getDatasetPath>
  updateDataset: z.output<typeof validators.updateDatasetPath> & z.output<typeof validators.updateDatasetBody> & { ifMatch?: string }
  deleteDataset: z.output<typeof validators.deleteDatasetPath> & { ifMatch?: string }
  getResource: z.output<typeof validators.getResourcePath> & z.output<typeof validators.getResourceQuery>
  updateResource: z.output<typeof validators.updateResourcePath> & z.output<typeof validators.updateResourceBody> & { ifMatch?: string }
  deleteResource: z.output<typeof validators.deleteResourcePath> & { ifMatch?: string }
  downloadResource: z.output<typeof validators.downloadResourcePath> & z.output<typeof validators.downloadResourceQuery> & { range?: string } & { ifRange?: string } & { ifNoneMatch?: string }
  listVersions: z.output<typeof validators.listVersionsPath> & z.output<typeof validators.listVersionsQuery>
  listOrganizations: z.output<typeof validators.listOrganizationsQuery>
  createOrganization: z.output<typeof validators.createOrganizationBody>
  listGroups: z.output<typeof validators.listGroupsQuery>
  createGroup: z.output<typeof validators.createGroupBody>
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
  describeResource: z.output<typeof validators.describeResourcePath>
  diffVersions: z.output<typeof validators.diffVersionsPath> & z.output<typeof validators.diffVersionsQuery>
  listChanges: z.output<typeof validators.listChangesQuery>
  listManagedDatasets: z.output<typeof validators.listManagedDatasetsQuery>
  reinstateDataset: z.output<typeof validators.reinstateDatasetPath>
  purgeDataset: z.output<typeof validators.purgeDatasetPath>
  listDeleted: z.output<typeof validators.listDeletedPath>
  orderResources: z.output<typeof validators.orderResourcesPath> & z.output<typeof validators.orderResourcesBody> & { ifMatch?: string }
  createResource: z.output<typeof validators.createResourcePath> & z.output<typeof validators.createResourceBody>
  uploadFile: z.output<typeof validators.uploadFilePath> & z.output<typeof validators.uploadFileQuery> & { ifMatch?: string } & { file: Upload }
  replaceFile: z.output<typeof validators.replaceFilePath> & z.output<typeof validators.replaceFileQuery> & { ifMatch?: string } & { file: Upload }
  reinstateResource: z.output<typeof validators.reinstateResourcePath>
  purgeResource: z.output<typeof validators.purgeResourcePath>
  deleteVersion: z.output<typeof validators.deleteVersionPath> & { ifMatch?: string }
  restoreVersion: z.output<typeof validators.restoreVersionPath> & { ifMatch?: string }
  reinstateVersion: z.output<typeof validators.reinstateVersionPath>
  purgeVersion: z.output<typeof validators.purgeVersionPath>
  listJobs: z.output<typeof validators.listJobsQuery>
  getJob: z.output<typeof validators.getJobPath> & z.output<typeof validators.getJobQuery>
  retryJob: z.output<typeof validators.retryJobPath>
  cancelJob: z.output<typeof validators.cancelJobPath>
  getOrganization: z.output<typeof validators.getOrganizationPath>
  updateOrganization: z.output<typeof validators.updateOrganizationPath> & z.output<typeof validators.updateOrganizationBody> & { ifMatch?: string }
  deleteOrganization: z.output<typeof validators.deleteOrganizationPath> & { ifMatch?: string }
  reinstateOrganization: z.output<typeof validators.reinstateOrganizationPath>
  purgeOrganization: z.output<typeof validators.purgeOrganizationPath>
  getGroup: z.output<typeof validators.getGroupPath>
  updateGroup: z.output<typeof validators.updateGroupPath> & z.output<typeof validators.updateGroupBody> & { ifMatch?: string }
  deleteGroup: z.output<typeof validators.deleteGroupPath> & { ifMatch?: string }
  reinstateGroup: z.output<typeof validators.reinstateGroupPath>
  purgeGroup: z.output<typeof validators.purgeGroupPath>
  listMembers: z.output<typeof validators.listMembersPath> & z.output<typeof validators.listMembersQuery>
  setMember: z.output<typeof validators.setMemberPath> & z.output<typeof validators.setMemberBody>
  removeMember: z.output<typeof validators.removeMemberPath>
  getViewer: Record<string, never>
  listTokens: z.output<typeof validators.listTokensQuery>
  createToken: z.output<typeof validators.createTokenBody>
  updateToken: z.output<typeof validators.updateTokenPath> & z.output<typeof validators.updateTokenBody>
  revokeToken: z.output<typeof validators.revokeTokenPath>
  listAudit: z.output<typeof validators.listAuditQuery>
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
  createDataset: operations['createDataset']['responses'][201]['content']['application/json']
  getDataset: operations['getDataset']['responses'][200]['content']['application/json']
  updateDataset: operations['updateDataset']['responses'][200]['content']['application/json']
  deleteDataset: void
  getResource: operations['getResource']['responses'][200]['content']['application/json']
  updateResource: operations['updateResource']['responses'][200]['content']['application/json']
  deleteResource: void
  downloadResource: Download<{ "Content-Type": string; "Content-Disposition": string; "Content-Length": string; "ETag": string; "Accept-Ranges": string; "Content-Security-Policy": string; "Cache-Control"?: string; "Content-Range"?: string }>
  listVersions: operations['listVersions']['responses'][200]['content']['application/json']
  listOrganizations: operations['listOrganizations']['responses'][200]['content']['application/json']
  createOrganization: operations['createOrganization']['responses'][201]['content']['application/json']
  listGroups: operations['listGroups']['responses'][200]['content']['application/json']
  createGroup: operations['createGroup']['responses'][201]['content']['application/json']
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
  describeResource: operations['describeResource']['responses'][200]['content']['application/json']
  diffVersions: operations['diffVersions']['responses'][200]['content']['application/json']
  listChanges: operations['listChanges']['responses'][200]['content']['application/json']
  listManagedDatasets: operations['listManagedDatasets']['responses'][200]['content']['application/json']
  reinstateDataset: operations['reinstateDataset']['responses'][200]['content']['application/json']
  purgeDataset: operations['purgeDataset']['responses'][202]['content']['application/json']
  listDeleted: operations['listDeleted']['responses'][200]['content']['application/json']
  orderResources: operations['orderResources']['responses'][200]['content']['application/json']
  createResource: operations['createResource']['responses'][201]['content']['application/json']
  uploadFile: operations['uploadFile']['responses'][202]['content']['application/json']
  replaceFile: operations['replaceFile']['responses'][202]['content']['application/json']
  reinstateResource: operations['reinstateResource']['responses'][200]['content']['application/json']
  purgeResource: operations['purgeResource']['responses'][202]['content']['application/json']
  deleteVersion: void
  restoreVersion: operations['restoreVersion']['responses'][202]['content']['application/json']
  reinstateVersion: operations['reinstateVersion']['responses'][200]['content']['application/json']
  purgeVersion: operations['purgeVersion']['responses'][202]['content']['application/json']
  listJobs: operations['listJobs']['responses'][200]['content']['application/json']
  getJob: operations['getJob']['responses'][200]['content']['application/json']
  retryJob: operations['retryJob']['responses'][202]['content']['application/json']
  cancelJob: operations['cancelJob']['responses'][200]['content']['application/json']
  getOrganization: operations['getOrganization']['responses'][200]['content']['application/json']
  updateOrganization: operations['updateOrganization']['responses'][200]['content']['application/json']
  deleteOrganization: void
  reinstateOrganization: operations['reinstateOrganization']['responses'][200]['content']['application/json']
  purgeOrganization: void
  getGroup: operations['getGroup']['responses'][200]['content']['application/json']
  updateGroup: operations['updateGroup']['responses'][200]['content']['application/json']
  deleteGroup: void
  reinstateGroup: operations['reinstateGroup']['responses'][200]['content']['application/json']
  purgeGroup: void
  listMembers: operations['listMembers']['responses'][200]['content']['application/json']
  setMember: operations['setMember']['responses'][200]['content']['application/json']
  removeMember: void
  getViewer: operations['getViewer']['responses'][200]['content']['application/json']
  listTokens: operations['listTokens']['responses'][200]['content']['application/json']
  createToken: operations['createToken']['responses'][201]['content']['application/json']
  updateToken: operations['updateToken']['responses'][200]['content']['application/json']
  revokeToken: void
  listAudit: operations['listAudit']['responses'][200]['content']['application/json']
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
  /** Make a dataset, as a draft. */
  createDataset: QueryFunction<'createDataset', Context>
  /** Get a dataset with its files. */
  getDataset: QueryFunction<'getDataset', Context>
  /** Change a dataset, or publish it. */
  updateDataset: QueryFunction<'updateDataset', Context>
  /** Delete a dataset. It can be reinstated until it is purged. */
  deleteDataset: QueryFunction<'deleteDataset', Context>
  /** Get a file's metadata. */
  getResource: QueryFunction<'getResource', Context>
  /** Change a resource, move it to another section, or correct how it is read. */
  updateResource: QueryFunction<'updateResource', Context>
  /** Delete a resource. It can be reinstated until it is purged. */
  deleteResource: QueryFunction<'deleteResource', Context>
  /** Download a file, byte for byte as it was published. */
  downloadResource: QueryFunction<'downloadResource', Context>
  /** List a file's versions. */
  listVersions: QueryFunction<'listVersions', Context>
  /** List organizations. */
  listOrganizations: QueryFunction<'listOrganizations', Context>
  /** Make an organization. */
  createOrganization: QueryFunction<'createOrganization', Context>
  /** List groups (categories). */
  listGroups: QueryFunction<'listGroups', Context>
  /** Make a group. */
  createGroup: QueryFunction<'createGroup', Context>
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
  /** Get a resource's own fields. */
  describeResource: QueryFunction<'describeResource', Context>
  /** Compare two versions of a table. */
  diffVersions: QueryFunction<'diffVersions', Context>
  /** List the newest versions of files. */
  listChanges: QueryFunction<'listChanges', Context>
  /** List the datasets that the caller can edit, drafts and deleted ones too. */
  listManagedDatasets: QueryFunction<'listManagedDatasets', Context>
  /** Bring back a deleted dataset, as it was. */
  reinstateDataset: QueryFunction<'reinstateDataset', Context>
  /** Erase a dataset with all its files. */
  purgeDataset: QueryFunction<'purgeDataset', Context>
  /** List a dataset's deleted resources and versions. */
  listDeleted: QueryFunction<'listDeleted', Context>
  /** Put a dataset's resources in order. */
  orderResources: QueryFunction<'orderResources', Context>
  /** Add a link, or a resource whose file is to follow. */
  createResource: QueryFunction<'createResource', Context>
  /** Upload a file: a new resource, or the next version of the one at that path. */
  uploadFile: QueryFunction<'uploadFile', Context>
  /** Upload the next version of a resource. */
  replaceFile: QueryFunction<'replaceFile', Context>
  /** Bring back a deleted resource. */
  reinstateResource: QueryFunction<'reinstateResource', Context>
  /** Erase a resource with all its versions. */
  purgeResource: QueryFunction<'purgeResource', Context>
  /** Delete one version. The newest that is left answers. */
  deleteVersion: QueryFunction<'deleteVersion', Context>
  /** Make an earlier version's file the next version. */
  restoreVersion: QueryFunction<'restoreVersion', Context>
  /** Bring back a deleted version. */
  reinstateVersion: QueryFunction<'reinstateVersion', Context>
  /** Erase one version. */
  purgeVersion: QueryFunction<'purgeVersion', Context>
  /** List the jobs of the datasets that the caller can edit. */
  listJobs: QueryFunction<'listJobs', Context>
  /** See how a job is going. */
  getJob: QueryFunction<'getJob', Context>
  /** Try a failed job again, with the overrides that its resource has now. */
  retryJob: QueryFunction<'retryJob', Context>
  /** Give up a job that is waiting or has failed, and drop its file. */
  cancelJob: QueryFunction<'cancelJob', Context>
  /** Get an organization. */
  getOrganization: QueryFunction<'getOrganization', Context>
  /** Change an organization. */
  updateOrganization: QueryFunction<'updateOrganization', Context>
  /** Delete an organization. It can be reinstated until it is purged. */
  deleteOrganization: QueryFunction<'deleteOrganization', Context>
  /** Bring back a deleted organization, with its members. */
  reinstateOrganization: QueryFunction<'reinstateOrganization', Context>
  /** Erase an organization, which frees its name. */
  purgeOrganization: QueryFunction<'purgeOrganization', Context>
  /** Get a group. */
  getGroup: QueryFunction<'getGroup', Context>
  /** Change a group. */
  updateGroup: QueryFunction<'updateGroup', Context>
  /** Delete a group. It can be reinstated until it is purged. */
  deleteGroup: QueryFunction<'deleteGroup', Context>
  /** Bring back a deleted group, with its datasets. */
  reinstateGroup: QueryFunction<'reinstateGroup', Context>
  /** Erase a group, which frees its name. */
  purgeGroup: QueryFunction<'purgeGroup', Context>
  /** List an organization's members. */
  listMembers: QueryFunction<'listMembers', Context>
  /** Add a member, or change their role. A new name makes a user. */
  setMember: QueryFunction<'setMember', Context>
  /** Remove a member. */
  removeMember: QueryFunction<'removeMember', Context>
  /** Say who the caller is, and their roles. */
  getViewer: QueryFunction<'getViewer', Context>
  /** List the caller's tokens, or for a sysadmin everyone's. */
  listTokens: QueryFunction<'listTokens', Context>
  /** Make a token. It is shown only this once. */
  createToken: QueryFunction<'createToken', Context>
  /** Change a token's label, or when it expires. */
  updateToken: QueryFunction<'updateToken', Context>
  /** Revoke a token, with effect at once. */
  revokeToken: QueryFunction<'revokeToken', Context>
  /** List who changed what. */
  listAudit: QueryFunction<'listAudit', Context>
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
