export { exportResource } from './export-resource.ts'
export { getResourceRows } from './get-resource-rows.ts'
export { getResourceSchema } from './get-resource-schema.ts'
export { queryResource, queryResources } from './query-resources.ts'
