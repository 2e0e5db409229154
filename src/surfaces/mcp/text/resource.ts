import type { Resource } from '../../../../generated/types.ts'
import { field, joinLines, plural, versionLine } from './lines.ts'

export function getResource(resource: Resource): string {
  const { source, tables } = resource
  const sizes = tables.map(({ name, rowCount }) => `${name} (${plural(rowCount, 'row')})`).join(', ')
  return joinLines(
    field('Name', resource.name),
    field('ID', resource.id),
    field('Dataset', `${source.datasetTitle} (${source.dataset})`),
    field('Section', resource.section.join(' / ')),
    field('Description', resource.description),
    field('Format', resource.format),
    field('Size', plural(resource.size, 'byte')),
    versionLine(source),
    field('Updated', resource.updatedAt),
    field('URL', source.url),
    field('Download URL', resource.downloadUrl),
    field('Tables', sizes && `${sizes}. Read the columns with get_resource_schema, then use query_resource.`),
    field('No tables', resource.tableProblem),
  )
}
