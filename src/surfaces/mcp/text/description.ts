import type { AiDescription, Source } from '../../../../generated/types.ts'
import { field } from './lines.ts'

/** The lines of `get_resource` for an AI-written description. */
export function descriptionLines(description: AiDescription | null, source: Source): (string | false)[] {
  if (!description) return []
  const { text, coverage, version, stale, reason } = description
  if (text === null) return [field('No AI-written description', reason)]
  const which = stale ? `describes v${version}, and the file is now v${source.currentVersion}` : `describes v${version}`
  return [
    field(`AI-written description (${coverage}; ${which})`, text),
    field(`No AI-written description of v${source.version}`, reason),
  ]
}
