import type { Child, FC } from 'hono/jsx'
import type { BuildingChange } from '../../../../../generated/types.ts'
import { Facts, List, Outside, Section, Table, Time } from '../../components/index.ts'
import { useValue } from '../values.tsx'
import { useVocabulary } from '../vocabulary.ts'
import { useWords as useRegistryWords } from '../words.ts'
import { anchorOf, type OfBuilding, type WithFiles } from './facts.tsx'
import { useWords } from './words.ts'

export const Sources: FC<WithFiles> = ({ building, publicFiles }) => {
  const [t, names, { comma }] = [useWords(), useVocabulary(), useRegistryWords()]
  return (
    <Section title={t.sources} id="sources">
      <div class="halves">
        {building.sources.map((source, index) => (
          <article class="panel source" id={anchorOf(index)}>
            <h3>{source.title}</h3>
            <Facts
              items={[
                [t.record, <code>{source.sourceRecordId}</code>],
                [t.source, <code>{source.sourceId}</code>],
                [t.supplies, source.fields.map(names.field).join(comma)],
                [t.joinedBy, names.join(source.joinedBy)],
                [t.dated, source.date && <Time value={source.date} />],
                [
                  t.licence,
                  source.licence ? <Outside href={source.licenceUrl}>{source.licence}</Outside> : t.noLicence,
                ],
              ]}
            />
            <List
              kind="inline"
              items={[
                source.sourceUrl && <Outside href={source.sourceUrl}>{t.original}</Outside>,
                source.version && publicFiles.has(source.sourceId) && (
                  <a href={publicFiles.get(source.sourceId)}>{t.file(source.version)}</a>
                ),
              ]}
            />
          </article>
        ))}
      </div>
    </Section>
  )
}

function useChange({ field, from, to }: BuildingChange): Child {
  const [t, names] = [useWords(), useVocabulary()]
  if (field === 'id') return from === null ? `${t.created} ${to}` : `${to === null ? t.retired : t.merged} ${from}`
  const [before, after] = [from, to].map((value) => (value === null ? '—' : useValue(field, value)))
  return `${names.field(field)}: ${before} → ${after}`
}

export const History: OfBuilding = ({ building: { history, sources } }) => {
  const t = useWords()
  const rows = history
    .toReversed()
    .map((change) => [
      <Time value={change.at} />,
      useChange(change),
      sources.find(({ sourceId }) => sourceId === change.sourceId)?.title ?? change.sourceId,
    ])
  const columns = rows.some(([, , source]) => source) ? [t.date, t.change, t.source] : [t.date, t.change]
  return (
    <Section title={t.history} id="history">
      <Table label={t.history} columns={columns} rows={rows.map((row) => row.slice(0, columns.length))} />
    </Section>
  )
}

export const Attribution: OfBuilding = ({ building: { sources, townSource, venues } }) => {
  const t = useWords()
  const used = [...sources, ...(townSource ? [townSource] : []), ...venues.flatMap((venue) => venue.sources)]
  const credits = used.map(({ attribution, licence }) => (licence ? `${attribution} · ${licence}` : attribution))
  return (
    <Section title={t.attribution} id="attribution" panel>
      <p class="details">{t.attributionLead}</p>
      <List items={[...new Set(credits)]} />
    </Section>
  )
}
