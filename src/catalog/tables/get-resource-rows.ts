import type { Operation } from '../../context/context.ts'
import { parseSelection } from './filter/selection.ts'
import { findTable } from './find-table.ts'
import { roomForRows } from './reply-size.ts'

export const getResourceRows: Operation<'getResourceRows'> = async (input, context) => {
  const { stored, profile, source } = await findTable(context, input)
  const window = { offset: input.offset, maxRows: input.limit, maxBytes: roomForRows(source, profile.name) }
  const { columns, rows, total } = await context.sql.page(parseSelection(stored, input), window, context.signal?.())
  const next = input.offset + rows.length
  const nextOffset = next < total ? next : null
  return { columns, rows, rowCount: rows.length, total, nextOffset, table: profile.name, source }
}
