import type { DocumentSummary, Resource } from '../../../../generated/types.ts'
import { descriptionLines } from './description.ts'
import { field, joinLines, plural, versionLine } from './lines.ts'

function documentText({ unit, count, characters, unreadableCount, problem }: DocumentSummary): string {
  if (problem !== null) return `None. ${problem}`
  const size = unit && count ? plural(count, unit) : plural(characters, 'character')
  const scans = unreadableCount > 0 ? `, ${unreadableCount} with no text to read` : ''
  return `${size}${scans}. Read it with get_document_outline and get_document_section.`
}

export function getResource(resource: Resource): string {
  const { source, tables } = resource
  const sizes = tables.map(({ name, rowCount }) => `${name} (${plural(rowCount, 'row')})`).join(', ')
  return joinLines(
    field('Name', resource.name),
    field('ID', resource.id),
    field('Dataset', source ? `${source.datasetTitle} (${source.dataset})` : resource.dataset),
    field('Section', resource.section.join(' / ')),
    field('Description', resource.description),
    field('Format', resource.format),
    field('Size', resource.size === null ? null : plural(resource.size, 'byte')),
    source ? versionLine(source) : 'No file is stored here, so there is nothing to query or read.',
    field('Updated', resource.updatedAt),
    field('URL', source?.url),
    field('Published at', resource.url),
    field('Link', resource.link?.status),
    field('Download URL', resource.downloadUrl),
    field('Tables', sizes && `${sizes}. Read the columns with get_resource_schema, then use query_resource.`),
    field('No tables', resource.tableProblem),
    field('Document text', resource.document && documentText(resource.document)),
    ...(source ? descriptionLines(resource.aiDescription, source) : []),
  )
}
