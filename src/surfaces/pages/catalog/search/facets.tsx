import type { FC } from 'hono/jsx'
import type { FacetCount, Facets } from '../../../../../generated/types.ts'
import { List } from '../../components/index.ts'
import { withQuery } from '../../paths.ts'
import { useVisit } from '../../render/tree.ts'
import { defineWords, formatNumber } from '../../words.ts'
import { useCatalogWords } from '../words.ts'

const useWords = defineWords({
  en: { filters: 'Narrow down', more: 'Show more', remove: 'Remove this filter' },
  ja: { filters: '絞り込み', more: 'さらに表示', remove: 'この条件を外す' },
})

export type Facet = keyof Facets

/** The query parameter of each facet, in the order shown. */
export const PARAMETERS = {
  organization: 'organization',
  group: 'group',
  format: 'format',
  tag: 'tags',
  license: 'license',
} as const satisfies Record<Facet, string>

const SHOWN = 6

interface FacetProps {
  facets: Facets
  /** The facet that the page's own path settles. */
  fixed?: Facet
}

const facetsBut = (fixed?: Facet): Facet[] => (Object.keys(PARAMETERS) as Facet[]).filter((facet) => facet !== fixed)

/** The search with one value turned on or off. Only tags add up. */
function toggled(facet: Facet, name: string): string {
  const { path, query } = useVisit()
  const chosen = query.getAll(PARAMETERS[facet])
  const values = chosen.includes(name)
    ? chosen.filter((other) => other !== name)
    : [...(facet === 'tag' ? chosen : []), name]
  return withQuery(path, { [PARAMETERS[facet]]: values, page: null }, query)
}

const Choices: FC<{ facet: Facet; counts: FacetCount[] }> = ({ facet, counts }) => {
  const chosen = useVisit().query.getAll(PARAMETERS[facet])
  return (
    <List
      items={counts.map(({ name, title, count }) => (
        <a href={toggled(facet, name)} rel="nofollow" aria-current={chosen.includes(name) ? 'true' : undefined}>
          <span>{title}</span> <small>({formatNumber(count)})</small>
        </a>
      ))}
    />
  )
}

export const FacetList: FC<FacetProps> = ({ facets, fixed }) => {
  const [t, catalog] = [useWords(), useCatalogWords()]
  const filled = facetsBut(fixed).filter((facet) => facets[facet].length > 0)
  return (
    <nav class="facets" id="filters" aria-label={t.filters}>
      {filled.map((facet) => (
        <div>
          <h2>{catalog[facet]}</h2>
          <Choices facet={facet} counts={facets[facet].slice(0, SHOWN)} />
          {facets[facet].length > SHOWN && (
            <details>
              <summary data-markdown="skip">{t.more}</summary>
              <Choices facet={facet} counts={facets[facet].slice(SHOWN)} />
            </details>
          )}
        </div>
      ))}
    </nav>
  )
}

/** On a phone the facets come after the results. */
export const ToFacets: FC = () => (
  <a class="button small to-facets" href="#filters" data-markdown="skip">
    {useWords().filters}
  </a>
)

export const ChosenFacets: FC<FacetProps> = ({ facets, fixed }) => {
  const [t, catalog] = [useWords(), useCatalogWords()]
  const { query } = useVisit()
  const chips = facetsBut(fixed).flatMap((facet) =>
    query
      .getAll(PARAMETERS[facet])
      .filter(Boolean)
      .map((name) => (
        <a href={toggled(facet, name)} rel="nofollow" class="removable" title={t.remove}>
          {catalog[facet]}: {facets[facet].find((count) => count.name === name)?.title ?? name}
        </a>
      )),
  )
  return <List kind="chips" items={chips} />
}
