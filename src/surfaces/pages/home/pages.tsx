import type { FC } from 'hono/jsx'
import type { AreaSummary, AssetSearch, DatasetSearch, FacetCount } from '../../../../generated/types.ts'
import { Hit } from '../catalog/search/hit.tsx'
import { BuildWithData, Empty, List, Page, SearchForm, Section } from '../components/index.ts'
import { pathOf, withQuery } from '../paths.ts'
import { Areas } from '../registry/areas.tsx'
import { Summaries } from '../registry/values.tsx'
import { useVisit } from '../render/tree.ts'
import { formatNumber } from '../words.ts'
import { useWords } from './words.ts'

const ASSETS = ['catalog.css']
const LARGEST = 8

const Datasets: FC<{ found: DatasetSearch }> = ({ found }) => (
  <List kind="results" items={found.items.map((hit) => <Hit hit={hit} words={found.words ?? []} />)} />
)

const Largest: FC<{ kind: 'groups' | 'organizations'; counts?: FacetCount[] }> = ({ kind, counts = [] }) => {
  const t = useWords()
  const items = counts
    .slice(0, LARGEST)
    .map(({ name, title, count }) => [
      <a href={pathOf(kind, name)}>{title}</a>,
      ' ',
      <small>{formatNumber(count)}</small>,
    ])
  return items.length === 0 ? null : (
    <Section title={t[kind]} aside={<a href={`/${kind}`}>{t.all}</a>} panel>
      <List kind="pairs" items={items} />
    </Section>
  )
}

export const Home: FC<{ latest: DatasetSearch; prefectures: AreaSummary[] }> = ({ latest, prefectures }) => {
  const t = useWords()
  const { options, baseUrl } = useVisit()
  const buildings = prefectures.reduce((sum, { buildingCount }) => sum + buildingCount, 0)
  const search = { '@type': 'SearchAction', target: `${baseUrl}/search?q={q}`, 'query-input': 'required name=q' }
  const jsonLd = { '@type': 'WebSite', name: options.siteName, url: `${baseUrl}/`, potentialAction: search }
  return (
    <Page title={options.siteName} description={t.lead} lead={t.lead} layout="hero" assets={ASSETS} jsonLd={jsonLd}>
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
          <Largest kind="groups" counts={latest.facets?.group} />
          <Largest kind="organizations" counts={latest.facets?.organization} />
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
    <Page title={t.search} crumbs={[]} assets={ASSETS} noindex>
      <SearchForm action="/search" label={t.hint} value={q} />
      {sections.some(Boolean) ? <div class="halves">{sections}</div> : <Empty>{t.noResults}</Empty>}
    </Page>
  )
}
