import type { Operation } from '../../context/context.ts'
import { findVersion } from './find-version.ts'

export const getResource: Operation<'getResource'> = async (input, context) => {
  const { summary, source, sha256, tables, tableProblem } = await findVersion(context, input)
  return {
    ...summary,
    sha256,
    downloadUrl: source.fileUrl,
    tables: tables().map(({ name, rowCount }) => ({ name, rowCount })),
    tableProblem,
    source,
  }
}
