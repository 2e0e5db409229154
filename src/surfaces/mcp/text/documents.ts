import type {
  DocumentOutline,
  DocumentSection,
  OutlineHeading,
  PassageHit,
  PassageSearch,
  Source,
} from '../../../../generated/types.ts'
import { labelled, placeOf, span } from '../../../documents/place.ts'
import { field, joinLines, plural } from './lines.ts'

function citation(source: Source): string {
  const { version, currentVersion, format, fileUrl } = source
  const hint = format === 'PDF' && !fileUrl.includes('#') ? ' (add #page=N to open it at a page)' : ''
  return joinLines(
    field('Resource', `${source.resourceName} (ID: ${source.resourceId})`),
    field('Dataset', `${source.datasetTitle} (${source.dataset})`),
    field('URL', source.url),
    field('File URL', fileUrl + hint),
    field('Format', format),
    version === currentVersion
      ? `Version: ${version}`
      : `Text from: version ${version}\nCurrent file version: ${currentVersion}`,
  )
}

const paragraphs = (...texts: (string | false | null)[]): string => texts.filter(Boolean).join('\n\n')

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)

function extent({ unit, count }: Pick<DocumentOutline, 'unit' | 'count'>): string | false {
  return unit !== null && `${capitalised(unit)}s: ${count && count > 1 ? `1–${count}` : count}`
}

function headingLine(unit: DocumentOutline['unit'], { title, level, from, to, rows }: OutlineHeading): string {
  const where = unit && from !== null && to !== null ? `${span(unit, { from, to })} ` : ''
  return `${'  '.repeat(level - 1)}${where}${title}${rows ? ` (${span('row', rows)})` : ''}`
}

const list = (entries: (string | number)[], omitted: number): string =>
  [...entries, ...(omitted > 0 ? [`and ${omitted} more`] : [])].join(', ')

export function getDocumentOutline(outline: DocumentOutline): string {
  const { unit, headings, unreadable, partlyUnreadable, omitted } = outline
  const losses = partlyUnreadable.map(({ position, characters }) => `${position} (${characters})`)
  const rest = unit ? 'Give from and to for a part of the outline.' : 'get_document_section selects those too.'
  return paragraphs(
    joinLines(
      citation(outline.source),
      extent(outline),
      field(`Unreadable ${unit}s, with no text to read`, list(unreadable, omitted.unreadable)),
      field(
        'Pages with characters that cannot be read (how many are left out)',
        list(losses, omitted.partlyUnreadable),
      ),
      ...outline.notes,
    ),
    joinLines(
      headings.length === 0 ? 'No headings.' : unit === 'sheet' ? 'Sheets and rows:' : 'Headings:',
      ...headings.map((heading) => headingLine(unit, heading)),
      omitted.headings > 0 && `${plural(omitted.headings, 'more heading')} left out. ${rest}`,
    ),
  )
}

export function getDocumentSection(section: DocumentSection): string {
  return paragraphs(
    joinLines(citation(section.source), extent(section), ...section.notes),
    ...section.blocks.map((block) => labelled(section.unit, block)),
    section.cursor && `The section goes on. To read on, call get_document_section with cursor: ${section.cursor}`,
  )
}

function passage(hit: PassageHit, index: number): string {
  return joinLines(
    `=== Passage ${index + 1}`,
    citation(hit.source),
    field('Where', placeOf(hit.unit, hit)),
    field('Matched', hit.matched.join(', ')),
    field('Characters of this page that could not be read', hit.leftOut),
    field('Cursor', hit.cursor),
    hit.truncated ? 'Text (an excerpt):' : 'Text:',
    hit.text,
  )
}

export function searchPassages({ items, more, partial, warnings }: PassageSearch): string {
  return paragraphs(
    joinLines(
      partial && 'No dataset holds every word, so the documents were found by fewer of them.',
      ...warnings,
      items.length === 0
        ? 'No passages found. Try the words that a document would use. For tables such as CSV, use search_datasets.'
        : `Found ${plural(items.length, 'passage')}. To read around one, give its ID and cursor to get_document_section.`,
    ),
    ...items.map(passage),
    more && 'More passages matched than were returned. Raise k or per_resource, or add a word.',
  )
}
