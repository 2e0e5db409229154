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

export const getDatasetPath = z.object({
  "nameOrId": z.string().min(1).max(200),
})

export const getResourcePath = z.object({
  "id": z.guid(),
})

export const getResourceQuery = z.object({
  "version": z.preprocess(text.toNumber, z.int().min(1).max(1000000000)).optional(),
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

export const listGroupsQuery = z.object({
  "q": z.string().max(200).optional(),
  "offset": z.preprocess(text.toNumber, z.int().min(0).max(1000000000)).default(0),
  "limit": z.preprocess(text.toNumber, z.int().min(1).max(100)).default(20),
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
  "format": z.literal(["csv","json","parquet"]).default("csv"),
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
