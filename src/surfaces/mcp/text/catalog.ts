import type {
  CollectionList,
  Dataset,
  DatasetHit,
  DatasetSearch,
  Label,
  MatchedFile,
  ResourceSummary,
  SynonymMatch,
  TagList,
} from '../../../../generated/types.ts'
import { field, joinLines, oneLine, plural } from './lines.ts'

const label = ({ name, title }: Label): string => oneLine(title === name ? name : `${title} (${name})`)
const margin = (depth: number): string => '  '.repeat(depth)

const standIn = ({ word, synonym }: SynonymMatch): string => `${synonym} for ${word}`

function matchedFile({ id, name, matchedIn, synonyms = [], similarity }: MatchedFile): string {
  const accounts = {
    name: 'in its name or description',
    contents: 'in its contents',
    summary: 'in its AI-written description',
    synonym: `by synonym (${synonyms.map(standIn).join(', ')})`,
    meaning: `by meaning ${similarity?.toFixed(2)}`,
  }
  return `  - ${oneLine(name)} (ID: ${id}): ${matchedIn.map((account) => accounts[account]).join(', ')}`
}

function hit(item: DatasetHit): string {
  const details = joinLines(
    field('Name', item.name),
    field('Organization', item.organization && label(item.organization)),
    field('Description', item.description),
    field('Formats', item.formats.join(', ')),
    field('Lacks', item.lacks.join(', ')),
    field('Has instead', item.synonyms.map(standIn).join(', ')),
    field('Similarity in meaning', item.similarity?.toFixed(2)),
    item.matchedFiles.length > 0 && 'Matched files:',
    ...item.matchedFiles.map(matchedFile),
    item.moreMatchedFiles > 0 && `  - and ${item.moreMatchedFiles} more`,
  )
  return `- ${oneLine(item.title)}\n${details.replace(/^/gm, margin(1))}`
}

function listing(noun: string, total: number, entries: string[]): string {
  if (total === 0) return `No ${noun}s found.`
  const shown = entries.length < total ? ` Showing ${entries.length}; use offset for others.` : ''
  return joinLines(`Found ${plural(total, noun)}.${shown}`, ...entries)
}

export function searchDatasets({ items, total, partial, warnings }: DatasetSearch): string {
  return joinLines(
    partial && 'No dataset holds every word. These hold fewer of them, and each names those it lacks.',
    ...warnings,
    listing('dataset', total, items.map(hit)),
  )
}

/** A heading line where a section begins, and its files one level deeper. */
function resourceLines(resources: ResourceSummary[]): string[] {
  const lines: string[] = []
  let previous: string[] = []
  for (const { id, name, format, section, queryable, description } of resources) {
    let isNew = false
    for (const [depth, part] of section.entries()) {
      isNew ||= part !== previous[depth]
      if (isNew) lines.push(`${margin(depth)}[${oneLine(part)}]`)
    }
    const kind = `${format && `${oneLine(format)}, `}${queryable ? 'queryable, ' : ''}ID: ${id}`
    const about = description && `: ${oneLine(description).slice(0, 200)}`
    lines.push(`${margin(section.length)}- ${oneLine(name)} (${kind})${about}`)
    previous = section
  }
  return lines
}

export function getDataset(dataset: Dataset): string {
  return joinLines(
    field('Title', dataset.title),
    field('Name', dataset.name),
    field('ID', dataset.id),
    dataset.private && 'Private: yes',
    field('Description', dataset.description),
    field('Organization', dataset.organization && label(dataset.organization)),
    field('Groups', dataset.groups.map(label).join(', ')),
    field('Tags', dataset.tags.join(', ')),
    field('License', dataset.license?.title),
    field('Sources', dataset.credits.map(({ title, url }) => (url ? `${title} <${url}>` : title)).join('; ')),
    field('Updated', dataset.updatedAt),
    field('URL', dataset.url),
    `Resources (${dataset.resources.length}):`,
    ...resourceLines(dataset.resources),
  )
}

const collections =
  (noun: string) =>
  ({ items, total }: CollectionList): string =>
    listing(
      noun,
      total,
      items.map((item) => `- ${label(item)}: ${plural(item.datasetCount, 'dataset')}`),
    )

export const listOrganizations = collections('organization')

export const listGroups = collections('group')

export function listTags({ items, total }: TagList): string {
  return listing(
    'tag',
    total,
    items.map(({ name, datasetCount }) => `- ${oneLine(name)}: ${plural(datasetCount, 'dataset')}`),
  )
}
