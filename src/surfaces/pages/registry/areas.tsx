import type { FC } from 'hono/jsx'
import type { AreaPage, AreaSummary, OwnerPortfolio } from '../../../../generated/types.ts'
import { PAGE_SIZE } from '../../../registry/search/hits.ts'
import {
  BuildWithData,
  Details,
  Empty,
  Hidden,
  type Link,
  List,
  Page,
  Paging,
  SearchForm,
  Section,
} from '../components/index.ts'
import { pathOf, withQuery } from '../paths.ts'
import { useVisit } from '../render/tree.ts'
import { API, Summaries } from './values.tsx'
import { useWords } from './words.ts'

type Named = Pick<AreaSummary, 'name' | 'path'>

export function useCrumbs(areas: Named[]): Link[] {
  const t = useWords()
  return [
    { label: t.registry, href: '/japan' },
    ...areas.map(({ name, path }) => ({ label: name ?? t.noTown, href: path })),
  ]
}

/** How to say an area's name: its kana in Japanese, and its slug in English, unless that is a hash. */
function useReading({ name, kana, slug }: AreaSummary): string | null {
  if (useVisit().language === 'ja') return kana
  if (name === null || /^town-[\da-f]{6}/.test(slug)) return null
  return slug.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
}

const AreaCard: FC<{ area: AreaSummary }> = ({ area }) => {
  const t = useWords()
  return (
    <>
      <a class="card-link" href={area.path} lang={area.name ? 'ja' : undefined}>
        {area.name ?? t.noTown}
      </a>
      <Details items={[useReading(area), t.buildings(area.buildingCount)]} />
    </>
  )
}

const AreaLine: FC<{ area: AreaSummary }> = ({ area }) => {
  const t = useWords()
  return (
    <>
      <span>
        <a href={area.path}>{area.name ?? t.noTown}</a>{' '}
        {useVisit().language === 'en' && <small>{useReading(area)}</small>}
      </span>{' '}
      <small>{t.buildings(area.buildingCount)}</small>
    </>
  )
}

const MOST_CARDS = 9

export const Areas: FC<{ areas: AreaSummary[] }> = ({ areas }) =>
  areas.length > MOST_CARDS ? (
    <List kind="index" items={areas.map((area) => <AreaLine area={area} />)} />
  ) : (
    <List kind="cards" items={areas.map((area) => <AreaCard area={area} />)} />
  )

export const RegistryHome: FC<{ prefectures: AreaSummary[] }> = ({ prefectures }) => {
  const t = useWords()
  const total = prefectures.reduce((sum, { buildingCount }) => sum + buildingCount, 0)
  const json = `${API}/areas`
  return (
    <Page title={t.registryTitle} description={t.registryLead} lead={t.registryLead} crumbs={[]} json={json}>
      <div class="columns">
        <div>
          <SearchForm action="/japan/search" label={t.search} placeholder={t.searchHint} />
          <Section title={t.prefectures} aside={t.buildings(total)}>
            {total > 0 ? <Areas areas={prefectures} /> : <Empty>{t.noneLoaded}</Empty>}
          </Section>
        </div>
        <BuildWithData json={json} />
      </div>
    </Page>
  )
}

const japanese = new Intl.Collator('ja', { numeric: true })
const byKana = (a: AreaSummary, b: AreaSummary): number =>
  Number(a.name === null) - Number(b.name === null) || japanese.compare(a.kana ?? a.name ?? '', b.kana ?? b.name ?? '')

export const AreaHub: FC<{ area: AreaPage }> = ({ area }) => {
  const t = useWords()
  const { baseUrl, language } = useVisit()
  const { level, path, parents, page, buildingCount } = area
  const name = area.name ?? t.noTown
  const fullName = [...parents.map((parent) => parent.name), name].join(' ')
  const json = withQuery(path.replace('/japan', `${API}/areas`), { page: page > 1 ? page : null })
  const scope = Object.fromEntries([...parents, area].map(({ level, slug }) => [level, slug]))
  const above = parents.at(-1)
  const placeOf = ({ name, path }: Named): object => ({ '@type': 'AdministrativeArea', name, url: baseUrl + path })
  return (
    <Page
      title={name}
      description={t.areaDescription(fullName, buildingCount)}
      crumbs={useCrumbs(parents)}
      lead={[useReading(area), t.buildings(buildingCount)].filter(Boolean).join(' · ')}
      json={json}
      jsonLd={area.name ? { ...placeOf(area), containedInPlace: above && placeOf(above) } : undefined}
    >
      <div class="columns">
        <div>
          <SearchForm action="/japan/search" label={t.searchIn(name)}>
            <Hidden values={scope} />
          </SearchForm>
          {level === 'machiAza' ? (
            <Section title={t.registry}>
              <Summaries items={area.items} />
              <Paging page={page} pageSize={PAGE_SIZE} total={buildingCount} />
            </Section>
          ) : (
            <Section title={level === 'prefecture' ? t.wards : t.towns}>
              <Areas areas={level === 'ward' && language === 'ja' ? area.children.toSorted(byKana) : area.children} />
            </Section>
          )}
        </div>
        <BuildWithData json={json} />
      </div>
    </Page>
  )
}

export const OwnerPage: FC<{ portfolio: OwnerPortfolio; places: Map<string, string> }> = ({ portfolio, places }) => {
  const t = useWords()
  const { owner, items, page, pageSize, total } = portfolio
  const json = withQuery(API + pathOf('owners', owner, 'assets'), { page: page > 1 ? page : null })
  return (
    <Page title={owner} description={t.ownerLead(total)} lead={t.ownerLead(total)} crumbs={useCrumbs([])} json={json}>
      <div class="columns">
        <Section title={t.registry}>
          <Summaries items={items} places={places} />
          <Paging page={page} pageSize={pageSize} total={total} />
        </Section>
        <BuildWithData json={json} />
      </div>
    </Page>
  )
}
