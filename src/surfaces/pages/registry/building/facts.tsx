import type { Child, FC } from 'hono/jsx'
import type { BuildingPage, FieldEstimate, FieldProvenance, FieldValue } from '../../../../../generated/types.ts'
import { Badge, Facts, List, Outside, Section } from '../../components/index.ts'
import { pathOf } from '../../paths.ts'
import { useValue } from '../values.tsx'
import { useVocabulary } from '../vocabulary.ts'
import { useWords as useRegistryWords } from '../words.ts'
import { useWords } from './words.ts'

export type OfBuilding = FC<{ building: BuildingPage }>

export interface WithFiles {
  building: BuildingPage
  /** The catalog page of each source whose file is public. */
  publicFiles: Map<string, string>
}

type Citation = Pick<FieldProvenance, 'sourceId' | 'sourceRecordId'>

export const anchorOf = (index: number): string => `source-${index + 1}`

/** Leads to the record's card on this page. A town's boundary has no card, so it leads to its file, if public, or its site. */
const Cite: FC<{ building: BuildingPage; cited: Citation; file?: string }> = ({
  building: { sources, townSource },
  cited,
  file,
}) => {
  const index = sources.findIndex(
    ({ sourceId, sourceRecordId }) => sourceId === cited.sourceId && sourceRecordId === cited.sourceRecordId,
  )
  const source = sources[index]
  const title = source?.title ?? townSource?.title ?? cited.sourceId
  const href = source ? `#${anchorOf(index)}` : file
  return (
    <span class="cite">
      <span class="unseen"> — {useWords().source}: </span>
      {href ? <a href={href}>{title}</a> : <Outside href={townSource?.sourceUrl}>{title}</Outside>}
      <span class="record">
        {' '}
        ({cited.sourceId}, {cited.sourceRecordId})
      </span>
    </span>
  )
}

const Method: FC<{ estimate: FieldEstimate }> = ({ estimate: { method, inputs } }) => {
  const names = useVocabulary()
  const given = Object.entries(inputs).map(([name, value]) => `${names.input(name)} ${useValue(name, value)}`)
  return (
    <span class="method">
      {names.method(method)} ({given.join(useRegistryWords().comma)})
    </span>
  )
}

function valuesOf({ fields, area, location }: BuildingPage): Record<string, FieldValue | null> {
  const position = location && `${location.latitude.toFixed(6)}, ${location.longitude.toFixed(6)}`
  return { ...fields, ward: area.ward.name, machiAza: area.machiAza.name, location: position }
}

export const FactList: FC<WithFiles> = ({ building, publicFiles }) => {
  const [t, names] = [useWords(), useVocabulary()]
  const provenance: Record<string, FieldProvenance | undefined> = building.provenance
  const rows = Object.entries(valuesOf(building)).map(([field, stated]): [string, Child] => {
    // Where only a town's chōme was worked out, the town is still an estimate.
    const estimate = building.estimates.find((each) => (each.field === 'chome' ? 'machiAza' : each.field) === field)
    const value = stated ?? estimate?.value
    if (value === undefined) return [names.field(field), null]
    const cited = provenance[field === 'location' ? 'geometry' : field]
    const text = useValue(field, value)
    return [
      names.field(field),
      <>
        <span class={estimate ? 'value estimated' : 'value'}>
          {field === 'owner' ? <a href={pathOf('japan', 'owners', text)}>{text}</a> : text}
          {estimate && <Badge tone="warning">{t.estimate}</Badge>}
          {building.conflicts.some((conflict) => conflict.field === field) && (
            <a href="#conflicts">
              <Badge tone="info">{t.disputed}</Badge>
            </a>
          )}
        </span>
        {estimate
          ? [' ', <Method estimate={estimate} />]
          : cited && <Cite building={building} cited={cited} file={publicFiles.get(cited.sourceId)} />}
      </>,
    ]
  })
  const missing = rows.filter(([, value]) => value === null).map(([label]) => label)
  return (
    <Section title={t.facts} id="facts">
      <Facts items={rows} />
      {missing.length > 0 && (
        <p class="details">
          {t.missing} {missing.join(useRegistryWords().comma)}
        </p>
      )}
    </Section>
  )
}

export const Conflicts: OfBuilding = ({ building }) => {
  const [t, names] = [useWords(), useVocabulary()]
  return building.conflicts.length === 0 ? null : (
    <Section title={t.conflicts} id="conflicts">
      {building.conflicts.map(({ field, values }) => (
        <>
          <h3>{names.field(field)}</h3>
          <List
            kind="cards"
            items={values.map((claim, index) => (
              <>
                <span class="value">
                  {useValue(field, claim.value)}
                  {index === 0 && <Badge tone="good">{t.published}</Badge>}
                </span>
                <Cite building={building} cited={claim} />
              </>
            ))}
          />
        </>
      ))}
    </Section>
  )
}
