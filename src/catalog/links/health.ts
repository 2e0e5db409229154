import { expressionBuilder } from 'kysely'
import type { Tables } from '../../storage/schema/index.ts'

/** A column for a query on `resources`: the JSON of how its present URL answered, or null if that was never tried. */
export const LINK_HEALTH = expressionBuilder<Tables, 'resources'>()
  .selectFrom('links')
  .whereRef('links.resourceId', '=', 'resources.id')
  .whereRef('links.url', '=', 'resources.url')
  .select('links.health')
  .as('linkHealth')
