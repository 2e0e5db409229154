import type { CatalogTables } from './catalog.ts'

export type Tables = CatalogTables
