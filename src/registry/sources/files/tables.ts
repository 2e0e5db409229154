import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { readTables } from '../../../tables/read-tables.ts'
import { tableRows } from '../../../tables/table-rows.ts'
import type { FeatureSet } from '../feature.ts'
import type { Mapping } from '../mapping.ts'
import { batched } from './batched.ts'

interface TableSource {
  path: string
  fileName: string
  format: string
  scratch: string
  mapping?: Mapping
}

/** A delimited file or a workbook, read as the catalog reads it: a set for each of its tables. */
export async function tableFeatures({ scratch, mapping, ...file }: TableSource): Promise<FeatureSet[]> {
  const target = join(scratch, `${randomUUID()}.duckdb`)
  const profiles = await readTables({
    ...file,
    target,
    overrides: { encoding: mapping?.encoding, headerRows: mapping?.headerRows },
  })
  return profiles.map(({ name }, index) => ({
    format: 'table',
    name,
    batches: () => batched(tableRows(target, index), (properties) => ({ properties })),
  }))
}
