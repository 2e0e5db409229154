import type { CatalogTables } from './catalog.ts'
import type { RegistryTables } from './registry.ts'

export type Tables = CatalogTables & RegistryTables
