// Written by `npm run generate` from spec/. Do not edit.
import { z } from 'zod'
import * as text from './runtime/text-input.ts'

export const searchDatasetsQuery = z.object({
  "q": z.string().max(1000).optional(),
  "organization": z.string().max(200).optional(),
  "tags": z.preprocess(text.toList, z.array(z.string().max(200)).max(20)).optional(),
  "group": z.string().max(200).optional(),
  "format": z.string().max(200).optional(),
  "license": z.string().max(200).optional(),
  "sort": z.literal(["relevance","updated","name","title"]).optional(),
  "facets": z.preprocess(text.toBoolean, z.boolean()).optional(),
  "semantic": z.preprocess(text.toBoolean, z.boolean()).default(true),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(50)).default(10),
})

export const createDatasetBody = z.strictObject({
  "name": z.string().regex(/^[a-z0-9][a-z0-9_-]{0,99}$/u).optional(),
  "title": z.string().max(500).regex(/\S/u),
  "organization": z.string().min(1).max(200).optional(),
  "description": z.string().max(20000).optional(),
  "private": z.boolean().optional(),
  "license": z.union([z.strictObject({ "id": z.string().max(500).regex(/\S/u), "title": z.string().max(500).regex(/\S/u).optional(), "url": z.union([z.url().max(4000).regex(/^[Hh][Tt][Tt][Pp][Ss]?:\/\//u), z.null()]).optional() }), z.null()]).optional(),
  "homepage": z.union([z.url().max(4000).regex(/^[Hh][Tt][Tt][Pp][Ss]?:\/\//u), z.null()]).optional(),
  "credits": z.array(z.strictObject({ "title": z.string().max(500).regex(/\S/u), "url": z.union([z.url().max(4000).regex(/^[Hh][Tt][Tt][Pp][Ss]?:\/\//u), z.null()]).optional() })).max(100).optional(),
  "tags": z.array(z.string().max(200)).max(100).optional(),
  "groups": z.array(z.string().min(1).max(200)).max(100).optional(),
  "extras": z.record(z.string(), z.unknown()).optional(),
  "importKey": z.string().regex(/^[0-9a-f]{64}$/u).optional(),
})

export const getDatasetPath = z.object({
  "nameOrId": z.string().max(200),
})

export const updateDatasetPath = z.object({
  "nameOrId": z.string().max(200),
})

export const updateDatasetBody = z.strictObject({
  "name": z.string().regex(/^[a-z0-9][a-z0-9_-]{0,99}$/u).optional(),
  "title": z.string().max(500).regex(/\S/u).optional(),
  "organization": z.string().min(1).max(200).optional(),
  "description": z.string().max(20000).optional(),
  "private": z.boolean().optional(),
  "license": z.union([z.strictObject({ "id": z.string().max(500).regex(/\S/u), "title": z.string().max(500).regex(/\S/u).optional(), "url": z.union([z.url().max(4000).regex(/^[Hh][Tt][Tt][Pp][Ss]?:\/\//u), z.null()]).optional() }), z.null()]).optional(),
  "homepage": z.union([z.url().max(4000).regex(/^[Hh][Tt][Tt][Pp][Ss]?:\/\//u), z.null()]).optional(),
  "credits": z.array(z.strictObject({ "title": z.string().max(500).regex(/\S/u), "url": z.union([z.url().max(4000).regex(/^[Hh][Tt][Tt][Pp][Ss]?:\/\//u), z.null()]).optional() })).max(100).optional(),
  "tags": z.array(z.string().max(200)).max(100).optional(),
  "groups": z.array(z.string().min(1).max(200)).max(100).optional(),
  "extras": z.record(z.string(), z.unknown()).optional(),
  "draft": z.boolean().optional(),
  "packageHash": z.string().regex(/^[0-9a-f]{64}$/u).optional(),
})

export const deleteDatasetPath = z.object({
  "nameOrId": z.string().max(200),
})

export const getResourcePath = z.object({
  "id": z.guid(),
})

export const getResourceQuery = z.object({
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
})

export const updateResourcePath = z.object({
  "id": z.guid(),
})

export const updateResourceBody = z.strictObject({
  "path": z.string().min(1).max(1000).optional(),
  "name": z.string().max(500).regex(/\S/u).optional(),
  "description": z.string().max(20000).optional(),
  "url": z.union([z.url().max(4000).regex(/^[Hh][Tt][Tt][Pp][Ss]?:\/\//u), z.null()]).optional(),
  "format": z.union([z.string().regex(/^[A-Za-z0-9]{1,20}$/u), z.null()]).optional(),
  "overrides": z.strictObject({ "encoding": z.string().optional(), "headerRows": z.array(z.int().min(1)).optional(), "types": z.record(z.string(), z.string()).optional(), "key": z.array(z.string()).optional(), "tables": z.record(z.string(), z.strictObject({ "headerRows": z.array(z.int().min(1)).optional(), "types": z.record(z.string(), z.string()).optional(), "key": z.array(z.string()).optional() })).optional() }).optional(),
  "extras": z.record(z.string(), z.unknown()).optional(),
  "imported": z.boolean().optional(),
})

export const deleteResourcePath = z.object({
  "id": z.guid(),
})

export const downloadResourcePath = z.object({
  "id": z.guid(),
})

export const downloadResourceQuery = z.object({
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
})

export const listVersionsPath = z.object({
  "id": z.guid(),
})

export const listVersionsQuery = z.object({
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(200)).default(50),
})

export const listOrganizationsQuery = z.object({
  "q": z.string().max(200).optional(),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(100)).default(20),
})

export const createOrganizationBody = z.strictObject({
  "name": z.string().regex(/^[a-z0-9][a-z0-9_-]{0,99}$/u).optional(),
  "title": z.string().max(500).regex(/\S/u),
  "description": z.string().max(20000).optional(),
  "extras": z.record(z.string(), z.unknown()).optional(),
})

export const listGroupsQuery = z.object({
  "q": z.string().max(200).optional(),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(100)).default(20),
})

export const createGroupBody = z.strictObject({
  "name": z.string().regex(/^[a-z0-9][a-z0-9_-]{0,99}$/u).optional(),
  "title": z.string().max(500).regex(/\S/u),
  "description": z.string().max(20000).optional(),
  "extras": z.record(z.string(), z.unknown()).optional(),
})

export const listTagsQuery = z.object({
  "q": z.string().max(200).optional(),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(200)).default(50),
})

export const getResourceSchemaPath = z.object({
  "id": z.guid(),
})

export const getResourceSchemaQuery = z.object({
  "table": z.string().min(1).max(200).optional(),
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
})

export const queryResourcePath = z.object({
  "id": z.guid(),
})

export const queryResourceBody = z.object({
  "sql": z.string().min(1).max(10000),
  "table": z.string().min(1).max(200).optional(),
  "version": z.int().min(1).max(1000000000).optional(),
  "max_rows": z.int().min(1).max(10000).default(10000),
  "max_bytes": z.int().min(1000).max(5242880).default(5242880),
})

export const queryResourcesBody = z.object({
  "resources": z.array(z.object({ "alias": z.string().min(1).max(63), "id": z.guid(), "table": z.string().min(1).max(200).optional(), "version": z.int().min(1).max(1000000000).optional() })).max(10),
  "sql": z.string().min(1).max(10000),
  "max_rows": z.int().min(1).max(10000).default(10000),
  "max_bytes": z.int().min(1000).max(5242880).default(5242880),
})

export const getResourceRowsPath = z.object({
  "id": z.guid(),
})

export const getResourceRowsQuery = z.object({
  "table": z.string().min(1).max(200).optional(),
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
  "columns": z.string().min(1).max(100000).optional(),
  "filter": z.string().min(1).max(10000).optional(),
  "sort": z.string().min(1).max(10000).optional(),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(0).max(10000)).default(100),
})

export const exportResourcePath = z.object({
  "id": z.guid(),
})

export const exportResourceQuery = z.object({
  "table": z.string().min(1).max(200).optional(),
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
  "columns": z.string().min(1).max(100000).optional(),
  "filter": z.string().min(1).max(10000).optional(),
  "sort": z.string().min(1).max(10000).optional(),
  "format": z.literal(["csv","plain-csv","json","parquet"]).default("csv"),
})

export const getDocumentOutlinePath = z.object({
  "id": z.guid(),
})

export const getDocumentOutlineQuery = z.object({
  "from": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
  "to": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
})

export const getDocumentSectionPath = z.object({
  "id": z.guid(),
})

export const getDocumentSectionQuery = z.object({
  "from": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
  "to": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
  "heading": z.string().max(2000).optional(),
  "max_chars": z.preprocess(text.toNumber, z.int().min(1).max(32000)).default(8000),
  "cursor": z.string().max(10000).optional(),
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
})

export const searchPassagesQuery = z.object({
  "q": z.string().min(1).max(1000),
  "organization": z.string().max(200).optional(),
  "tags": z.preprocess(text.toList, z.array(z.string().max(200)).max(20)).optional(),
  "resource": z.guid().optional(),
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
  "k": z.preprocess(text.toNumber, z.int().min(1).max(20)).default(5),
  "per_resource": z.preprocess(text.toNumber, z.int().min(1).max(1000)).default(2),
  "max_chars": z.preprocess(text.toNumber, z.int().min(1).max(32000)).default(8000),
  "semantic": z.preprocess(text.toBoolean, z.boolean()).default(true),
})

export const searchCitableQuery = z.object({
  "query": z.string().min(1).max(1000),
})

export const fetchCitableQuery = z.object({
  "id": z.string().min(1).max(10000),
})

export const describeResourcePath = z.object({
  "id": z.guid(),
})

export const diffVersionsPath = z.object({
  "id": z.guid(),
})

export const diffVersionsQuery = z.object({
  "from": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
  "to": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
  "table": z.string().max(200).optional(),
  "key": z.preprocess(text.toList, z.array(z.string().max(200)).max(10)).optional(),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(10000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(0).max(1000)).default(20),
})

export const listChangesQuery = z.object({
  "dataset": z.string().max(200).optional(),
  "organization": z.string().max(200).optional(),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(200)).default(50),
})

export const listManagedDatasetsQuery = z.object({
  "q": z.string().max(200).optional(),
  "organization": z.string().max(200).optional(),
  "state": z.literal(["draft","published","deleted"]).optional(),
  "importKey": z.string().regex(/^[0-9a-f]{64}$/u).optional(),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(200)).default(50),
})

export const reinstateDatasetPath = z.object({
  "nameOrId": z.string().max(200),
})

export const purgeDatasetPath = z.object({
  "nameOrId": z.string().max(200),
})

export const listDeletedPath = z.object({
  "nameOrId": z.string().max(200),
})

export const orderResourcesPath = z.object({
  "nameOrId": z.string().max(200),
})

export const orderResourcesBody = z.strictObject({
  "resources": z.array(z.guid()),
})

export const createResourcePath = z.object({
  "nameOrId": z.string().max(200),
})

export const createResourceBody = z.strictObject({
  "path": z.string().min(1).max(1000),
  "name": z.string().max(500).regex(/\S/u).optional(),
  "description": z.string().max(20000).optional(),
  "url": z.union([z.url().max(4000).regex(/^[Hh][Tt][Tt][Pp][Ss]?:\/\//u), z.null()]).optional(),
  "format": z.union([z.string().regex(/^[A-Za-z0-9]{1,20}$/u), z.null()]).optional(),
  "overrides": z.strictObject({ "encoding": z.string().optional(), "headerRows": z.array(z.int().min(1)).optional(), "types": z.record(z.string(), z.string()).optional(), "key": z.array(z.string()).optional(), "tables": z.record(z.string(), z.strictObject({ "headerRows": z.array(z.int().min(1)).optional(), "types": z.record(z.string(), z.string()).optional(), "key": z.array(z.string()).optional() })).optional() }).optional(),
  "extras": z.record(z.string(), z.unknown()).optional(),
})

export const uploadFilePath = z.object({
  "nameOrId": z.string().max(200),
  "fileName": z.string().max(255),
})

export const uploadFileQuery = z.object({
  "section": z.preprocess(text.toList, z.array(z.string().max(255)).max(20)).optional(),
  "repeat": z.preprocess(text.toBoolean, z.boolean()).optional(),
  "format": z.string().regex(/^[A-Za-z0-9]{1,20}$/u).optional(),
})

export const replaceFilePath = z.object({
  "id": z.guid(),
})

export const replaceFileQuery = z.object({
  "format": z.string().regex(/^[A-Za-z0-9]{1,20}$/u).optional(),
})

export const reinstateResourcePath = z.object({
  "id": z.guid(),
})

export const purgeResourcePath = z.object({
  "id": z.guid(),
})

export const deleteVersionPath = z.object({
  "id": z.guid(),
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)),
})

export const restoreVersionPath = z.object({
  "id": z.guid(),
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)),
})

export const reinstateVersionPath = z.object({
  "id": z.guid(),
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)),
})

export const purgeVersionPath = z.object({
  "id": z.guid(),
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)),
})

export const listJobsQuery = z.object({
  "dataset": z.string().max(200).optional(),
  "resource": z.guid().optional(),
  "status": z.literal(["queued","running","done","failed","cancelled"]).optional(),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(200)).default(50),
})

export const getJobPath = z.object({
  "id": z.guid(),
})

export const getJobQuery = z.object({
  "wait": z.preprocess(text.toNumber, z.int().min(0).max(60)).default(0),
})

export const retryJobPath = z.object({
  "id": z.guid(),
})

export const cancelJobPath = z.object({
  "id": z.guid(),
})

export const getOrganizationPath = z.object({
  "name": z.string().max(200),
})

export const updateOrganizationPath = z.object({
  "name": z.string().max(200),
})

export const updateOrganizationBody = z.strictObject({
  "title": z.string().max(500).regex(/\S/u).optional(),
  "description": z.string().max(20000).optional(),
  "extras": z.record(z.string(), z.unknown()).optional(),
})

export const deleteOrganizationPath = z.object({
  "name": z.string().max(200),
})

export const reinstateOrganizationPath = z.object({
  "name": z.string().max(200),
})

export const purgeOrganizationPath = z.object({
  "name": z.string().max(200),
})

export const getGroupPath = z.object({
  "name": z.string().max(200),
})

export const updateGroupPath = z.object({
  "name": z.string().max(200),
})

export const updateGroupBody = z.strictObject({
  "title": z.string().max(500).regex(/\S/u).optional(),
  "description": z.string().max(20000).optional(),
  "extras": z.record(z.string(), z.unknown()).optional(),
})

export const deleteGroupPath = z.object({
  "name": z.string().max(200),
})

export const reinstateGroupPath = z.object({
  "name": z.string().max(200),
})

export const purgeGroupPath = z.object({
  "name": z.string().max(200),
})

export const listMembersPath = z.object({
  "name": z.string().max(200),
})

export const listMembersQuery = z.object({
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(200)).default(50),
})

export const setMemberPath = z.object({
  "name": z.string().max(200),
  "user": z.string().max(100).regex(/^\S(.*\S)?$/u),
})

export const setMemberBody = z.strictObject({
  "role": z.literal(["member","editor","admin"]),
  "allowExisting": z.boolean().optional(),
})

export const removeMemberPath = z.object({
  "name": z.string().max(200),
  "user": z.string().max(100).regex(/^\S(.*\S)?$/u),
})

export const listTokensQuery = z.object({
  "user": z.string().max(200).optional(),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(200)).default(50),
})

export const createTokenBody = z.strictObject({
  "user": z.string().max(100).regex(/^\S(.*\S)?$/u).optional(),
  "label": z.string().max(200).optional(),
  "expiresAt": z.union([z.iso.datetime({ offset: true }), z.null()]).optional(),
})

export const updateTokenPath = z.object({
  "id": z.guid(),
})

export const updateTokenBody = z.strictObject({
  "label": z.string().max(200).optional(),
  "expiresAt": z.union([z.iso.datetime({ offset: true }), z.null()]).optional(),
})

export const revokeTokenPath = z.object({
  "id": z.guid(),
})

export const listAuditQuery = z.object({
  "organization": z.string().max(200).optional(),
  "dataset": z.string().max(200).optional(),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(200)).default(50),
})

export const searchAssetsQuery = z.object({
  "q": z.string().max(200).optional(),
  "prefecture": z.string().max(200).optional(),
  "ward": z.string().max(200).optional(),
  "machiAza": z.string().max(200).optional(),
  "type": z.literal(["residential","office","commercial","hotel","mixed-use","government","education","culture","sports","medical","welfare","religious","transport","industrial","agricultural","utility","institutional"]).optional(),
  "near": z.string().max(100).regex(/^ *-?[0-9]+(\.[0-9]+)? *, *-?[0-9]+(\.[0-9]+)? *$/u).optional(),
  "radius": z.preprocess(text.toNumber, z.number().min(1).max(5000)).optional(),
  "bbox": z.string().max(200).regex(/^ *-?[0-9]+(\.[0-9]+)? *(, *-?[0-9]+(\.[0-9]+)? *){3}$/u).optional(),
  "yearBuiltMin": z.preprocess(text.toNumber, z.int().min(0).max(9999)).optional(),
  "yearBuiltMax": z.preprocess(text.toNumber, z.int().min(0).max(9999)).optional(),
  "heightMin": z.preprocess(text.toNumber, z.number().min(0)).optional(),
  "heightMax": z.preprocess(text.toNumber, z.number().min(0)).optional(),
  "page": z.preprocess(text.toNumber, z.int().min(1)).default(1),
})

export const getAssetPath = z.object({
  "id": z.string().regex(/^DNK-JP-[0-9]{2}-[0-9]{8}$/u),
})

export const getAssetSourcesPath = z.object({
  "id": z.string().regex(/^DNK-JP-[0-9]{2}-[0-9]{8}$/u),
})

export const getOwnerPortfolioPath = z.object({
  "name": z.string().min(1).max(200),
})

export const getOwnerPortfolioQuery = z.object({
  "page": z.preprocess(text.toNumber, z.int().min(1)).default(1),
})

export const getPrefecturePath = z.object({
  "slug": z.string().max(200).regex(/^[a-z0-9]+(-[a-z0-9]+)*$/u),
})

export const getWardPath = z.object({
  "slug": z.string().max(200).regex(/^[a-z0-9]+(-[a-z0-9]+)*$/u),
  "ward": z.string().max(200).regex(/^[a-z0-9]+(-[a-z0-9]+)*$/u),
})

export const getMachiAzaPath = z.object({
  "slug": z.string().max(200).regex(/^[a-z0-9]+(-[a-z0-9]+)*$/u),
  "ward": z.string().max(200).regex(/^[a-z0-9]+(-[a-z0-9]+)*$/u),
  "machiAza": z.string().max(200).regex(/^[a-z0-9]+(-[a-z0-9]+)*$/u),
})

export const getMachiAzaQuery = z.object({
  "page": z.preprocess(text.toNumber, z.int().min(1)).default(1),
})
