import type { FC } from 'hono/jsx'
import type { AssetSearch } from '../../../../generated/types.ts'
import {
  Badge,
  BuildWithData,
  Empty,
  Hidden,
  Input,
  Notice,
  Page,
  Paging,
  SearchForm,
  Section,
  Select,
} from '../components/index.ts'
import { withQuery } from '../paths.ts'
import { useVisit } from '../render/tree.ts'
import { useCrumbs } from './areas.tsx'
import { API, Summaries } from './values.tsx'
import { BUILDING_TYPES, useVocabulary } from './vocabulary.ts'
import { useWords } from './words.ts'

const Filters: FC = () => {
  const [t, names] = [useWords(), useVocabulary()]
  const { query } = useVisit()
  const given = (name: string): string | undefined => query.get(name) || undefined
  const places = { prefecture: t.prefecture, ward: names.field('ward'), machiAza: names.field('machiAza') }
  const years = { yearBuiltMin: t.yearFrom, yearBuiltMax: t.yearTo }
  const heights = { heightMin: t.heightFrom, heightMax: t.heightTo }
  const inputs = (labels: Record<string, string>, more = {}) =>
    Object.entries(labels).map(([name, label]) => <Input name={name} label={label} value={given(name)} {...more} />)
  const types = BUILDING_TYPES.map((type): [string, string] => [type, names.type(type)])
  const inForce = Object.entries({ ...places, type: names.field('type'), ...years, ...heights }).flatMap(
    ([name, label]) => {
      const value = given(name)
      return value ? <Badge tone="info">{`${label}: ${name === 'type' ? names.type(value) : value}`}</Badge> : []
    },
  )
  return (
    <details>
      <summary>
        {t.filters}
        {inForce}
      </summary>
      <div class="row">
        {inputs(places)}
        <Select name="type" label={names.field('type')} value={given('type')} options={[['', t.any], ...types]} />
      </div>
      <div class="row">
        {inputs(years, { type: 'number', min: 0, max: 9999 })}
        {inputs(heights, { type: 'number', min: 0, step: 'any' })}
      </div>
      <Hidden values={{ near: given('near'), radius: given('radius'), bbox: given('bbox') }} />
      <button type="submit">{t.apply}</button>
    </details>
  )
}

interface Found {
  found: AssetSearch
  places: Map<string, string>
}

const Results: FC<Found> = ({ found, places }) => {
  const [t, names] = [useWords(), useVocabulary()]
  const lacking = found.lacking.filter(({ count }) => count > 0)
  // The last notes say in English what `lacking` says in figures.
  const notes = found.notes.slice(0, found.notes.length - lacking.length)
  return (
    <Section title={t.results(found.total, found.totalCapped)}>
      {found.notes.length > 0 && (
        <Notice>
          {notes.map((note) => (
            <p lang="en">{note}</p>
          ))}
          {lacking.map(({ field, count, countCapped }) => (
            <p>{t.lacking(names.field(field), count, countCapped)}</p>
          ))}
        </Notice>
      )}
      {found.total > 0 ? <Summaries items={found.items} places={places} /> : <Empty>{t.noResults}</Empty>}
      <Paging page={found.page} pageSize={found.pageSize} total={found.total} />
    </Section>
  )
}

/** Shows what was found, or else why the search was refused. */
export const SearchPage: FC<Found | { refusal: string }> = (props) => {
  const t = useWords()
  const { query } = useVisit()
  const asked = new URLSearchParams([...query].filter(([name, value]) => name !== 'lang' && value.trim() !== ''))
  const json = 'found' in props ? withQuery(`${API}/assets`, {}, asked) : undefined
  return (
    <Page title={t.search} crumbs={useCrumbs([])} json={json} noindex>
      <div class="columns">
        <div>
          <SearchForm action="/japan/search" label={t.search} placeholder={t.searchHint} value={query.get('q') ?? ''}>
            <Filters />
          </SearchForm>
          {'found' in props ? (
            <Results {...props} />
          ) : (
            <Notice tone="warning">
              {t.badSearch} <span lang="en">{props.refusal}</span>
            </Notice>
          )}
        </div>
        <BuildWithData json={json} />
      </div>
    </Page>
  )
}
