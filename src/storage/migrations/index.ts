import type { Migration } from 'kysely'
import * as catalog from './0001-catalog.ts'
import * as registry from './0002-registry.ts'
import * as documents from './0003-documents.ts'
import * as meaning from './0004-meaning.ts'
import * as harvest from './0005-harvest.ts'
import * as signIn from './0006-sign-in.ts'
import * as datasetChanges from './0007-dataset-changes.ts'

/** Applied in the order of their names. A released migration is never edited: add another. */
export const migrations: Record<string, Migration> = {
  '0001-catalog': catalog,
  '0002-registry': registry,
  '0003-documents': documents,
  '0004-meaning': meaning,
  '0005-harvest': harvest,
  '0006-sign-in': signIn,
  '0007-dataset-changes': datasetChanges,
}
