import type { FC } from 'hono/jsx'
import type { AreaSummary, AssetSearch, CollectionList, DatasetSearch } from '../../../../generated/types.ts'
import { Badge, BuildWithData, Details, Empty, List, Page, SearchForm, Section, Time } from '../components/index.ts'
import { pathOf, withQuery } from '../paths.ts'
import { Areas } from '../registry/areas.tsx'
import { Summaries } from '../registry/values.tsx'
import { useVisit } from '../render/tree.ts'
import { formatNumber } from '../words.ts'
import { useWords } from './words.ts'

const Datasets: FC<{ found: DatasetSearch }> = ({ found }) => (
  <List
    kind="results"
    items={found.items.map(({ name, title, organization, formats, updatedAt, ...dataset }) => [
      <h3>
        <a href={pathOf('datasets', name)}>{title}</a>
        {dataset.private && <Badge tone="warning">{useWords().private}</Badge>}
      </h3>,
      <Details items={[organization?.title, formats.join(', ').toUpperCase(), <Time value={updatedAt} />]} />,
    ])}
  />
)

const Collections: FC<{ kind: 'groups' | 'organizations'; list: CollectionList }> = ({ kind, list }) => {
  const t = useWords()
  const used = list.items.filter(({ datasetCount }) => datasetCount > 0)
  return used.length === 0 ? null : (
    <Section title={t[kind]} aside={list.total > used.length && <a href={`/${kind}`}>{t.all}</a>} panel>
      <List
        kind="chips"
        items={used.map(({ name, title, datasetCount }) => (
          <a href={pathOf(kind, name)}>
            {title} <small>{formatNumber(datasetCount)}</small>
          </a>
        ))}
      />
    </Section>
  )
}

interface HomeProps {
  latest: DatasetSearch
  groups: CollectionList
  organizations: CollectionList
  prefectures: AreaSummary[]
}

export const Home: FC<HomeProps> = ({ latest, groups, organizations, prefectures }) => {
  const t = useWords()
  const { options, baseUrl } = useVisit()
  const buildings = prefectures.reduce((sum, { buildingCount }) => sum + buildingCount, 0)
  const search = { '@type': 'SearchAction', target: `${baseUrl}/search?q={q}`, 'query-input': 'required name=q' }
  const jsonLd = { '@type': 'WebSite', name: options.siteName, url: `${baseUrl}/`, potentialAction: search }
  return (
    <Page title={options.siteName} description={t.lead} lead={t.lead} layout="hero" jsonLd={jsonLd}>
      <SearchForm action={buildings > 0 ? '/search' : '/datasets'} label={buildings > 0 ? t.hint : t.datasetHint} />
      <div class="columns">
        <div>
          {latest.total + buildings === 0 && <Empty>{t.nothingYet}</Empty>}
          {latest.total > 0 && (
            <Section title={t.latest} aside={<a href="/datasets">{t.allDatasets(latest.total)}</a>}>
              <Datasets found={latest} />
            </Section>
          )}
          {buildings > 0 && (
            <Section title={t.buildings} aside={<a href="/japan">{t.allBuildings(buildings)}</a>}>
              <Areas areas={prefectures} />
            </Section>
          )}
        </div>
        <div>
          <Collections kind="groups" list={groups} />
          <Collections kind="organizations" list={organizations} />
          <BuildWithData />
        </div>
      </div>
    </Page>
  )
}

interface ResultsProps {
  q: string
  datasets: DatasetSearch
  buildings: AssetSearch
  places: Map<string, string>
}

/** The best few of each collection, with the way to the rest. */
export const Results: FC<ResultsProps> = ({ q, datasets, buildings, places }) => {
  const t = useWords()
  const more = (path: string, total: number, capped = false) => (
    <a href={withQuery(path, { q })}>{t.allResults(total, capped)}</a>
  )
  const sections = [
    datasets.total > 0 && (
      <Section title={t.datasets} aside={more('/datasets', datasets.total)}>
        <Datasets found={datasets} />
      </Section>
    ),
    buildings.total > 0 && (
      <Section title={t.buildings} aside={more('/japan/search', buildings.total, buildings.totalCapped)}>
        <Summaries items={buildings.items} places={places} />
      </Section>
    ),
  ]
  return (
    <Page title={t.search} crumbs={[]} noindex>
      <SearchForm action="/search" label={t.hint} value={q} />
      {sections.some(Boolean) ? <div class="halves">{sections}</div> : <Empty>{t.noResults}</Empty>}
    </Page>
  )
}
