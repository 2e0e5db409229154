import type { CatalogTables } from './catalog.ts'
import type { DocumentTables } from './documents.ts'
import type { HarvestTables } from './harvest.ts'
import type { MeaningTables } from './meaning.ts'
import type { RegistryTables } from './registry.ts'
import type { SignInTables } from './sign-in.ts'

export type Tables = CatalogTables & RegistryTables & DocumentTables & MeaningTables & HarvestTables & SignInTables
