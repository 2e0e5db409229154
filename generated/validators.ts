// Written by `npm run generate` from spec/. Do not edit.
import { z } from 'zod'
import * as text from './runtime/text-input.ts'

export const searchDatasetsQuery = z.object({
  "q": z.string().max(1000).optional(),
  "organization": z.string().max(200).optional(),
  "tags": z.preprocess(text.toList, z.array(z.string().max(200)).max(20)).optional(),
  "group": z.string().max(200).optional(),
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
