import contentDisposition from 'content-disposition'
import type { Operation } from '../../context/context.ts'
import { parseSelection } from './filter/selection.ts'
import { findTable } from './find-table.ts'

const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  'plain-csv': 'text/csv; charset=utf-8',
  json: 'application/json',
  parquet: 'application/vnd.apache.parquet',
}

export const exportResource: Operation<'exportResource'> = async (input, context) => {
  const { stored, profile, source, among } = await findTable(context, input)
  const stem = source.resourceName.replace(new RegExp(`\\.${source.format}$`, 'i'), '')
  const name = among > 1 ? `${stem}-${profile.name}` : stem
  const headers = {
    'Content-Type': MEDIA_TYPES[input.format],
    'Content-Disposition': contentDisposition(`${name.replace(/[/\\]/g, '_')}.${input.format.replace('plain-', '')}`),
  }
  return { headers, body: await context.sql.export(parseSelection(stored, input), input.format) }
}
