import type { Entry, EntryResource, Fields } from '../../../catalog/portal/entry.ts'

export interface DialectReader {
  /** The field of a dataset's record that identifies it. */
  idField: string
  /** The field that lists its resources. */
  resourcesField: string
  /** Whether the source names its datasets. If not, a name is made from the title, once. */
  hasNames: boolean
  dataset(record: Fields): Entry
  resource(record: Fields): EntryResource
}
