import type { Child, FC } from 'hono/jsx'
import type { DatasetSearch } from '../../../../../generated/types.ts'
import { searchDatasetsQuery } from '../../../../../generated/validators.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import {
  Empty,
  Hidden,
  type Link,
  List,
  Notice,
  Page,
  Paging,
  Prose,
  SearchForm,
  Section,
  Tabs,
} from '../../components/index.ts'
import { withQuery } from '../../paths.ts'
import { useVisit } from '../../render/tree.ts'
import { queryOf } from '../../reply.ts'
import { defineWords } from '../../words.ts'
import { type PageWindow, pageWindow, Warnings } from '../asking.tsx'
import { useCatalogWords } from '../words.ts'
import { ChosenFacets, type Facet, FacetList, PARAMETERS, ToFacets } from './facets.tsx'
import { Hit } from './hit.tsx'

const useWords = defineWords({
  en: {
    search: 'Search datasets',
    placeholder: 'Words in titles, tables and documents',
    browse: 'Browse the catalog',
    order: 'Order',
    orders: { relevance: 'Best match', updated: 'Newest', title: 'Title' },
    partial: 'No dataset holds all of these words. These hold some of them.',
    none: 'No dataset matches. Try fewer words, or remove a filter.',
    empty: 'Nothing has been published here yet.',
  },
  ja: {
    search: 'データセットを検索',
    placeholder: 'タイトルや表・文書の中の言葉',
    browse: 'カタログの一覧',
    order: '並び順',
    orders: { relevance: '関連度順', updated: '更新が新しい順', title: 'タイトル順' },
    partial: 'すべての語を含むデータセットはありません。一部の語を含むものを表示しています。',
    none: '該当するデータセットはありません。語を減らすか、条件を外してください。',
    empty: '公開されているデータセットはまだありません。',
  },
})

/** An organization, a group or a tag, whose page is a search that stays within it. */
export interface Scope {
  facet: Facet
  name: string
  title: string
  description?: string
  parent: Link
}

export const CatalogTabs: FC = () => {
  const catalog = useCatalogWords()
  const lists = ['datasets', 'organizations', 'groups', 'tags'] as const
  return <Tabs label={useWords().browse} links={lists.map((list) => ({ label: catalog[list], href: `/${list}` }))} />
}

const Orders: FC = () => {
  const t = useWords()
  const { path, query } = useVisit()
  const orders = (['relevance', 'updated', 'title'] as const).slice(query.get('q')?.trim() ? 0 : 1)
  const current = orders.find((order) => order === query.get('sort')) ?? orders[0]
  return (
    <nav class="orders" aria-label={t.order} data-markdown="skip">
      {orders.map((order) => (
        <a
          href={withQuery(path, { sort: order, page: null }, query)}
          rel="nofollow"
          aria-current={order === current ? 'true' : undefined}
        >
          {t.orders[order]}
        </a>
      ))}
      <ToFacets />
    </nav>
  )
}

const SearchPage: FC<{ found: DatasetSearch; window: PageWindow; scope?: Scope }> = ({ found, window, scope }) => {
  const [t, catalog] = [useWords(), useCatalogWords()]
  const { path, query } = useVisit()
  const { items, total, facets, words = [] } = found
  const kept = Object.fromEntries([...Object.values(PARAMETERS), 'sort'].map((name) => [name, query.getAll(name)]))
  const isNarrowed = query.has('q') || Object.keys(kept).some((name) => query.has(name))
  const within = scope && { [PARAMETERS[scope.facet]]: scope.name }
  return (
    <Page
      title={scope?.title ?? catalog.datasets}
      description={scope?.description}
      crumbs={scope && [scope.parent]}
      lead={scope?.description && <Prose text={scope.description} />}
      assets={['catalog.css']}
      json={withQuery('/api/v1/datasets', { q: query.get('q'), ...kept, ...within })}
      noindex={isNarrowed}
    >
      {!scope && <CatalogTabs />}
      <SearchForm action={path} label={t.search} placeholder={t.placeholder} value={query.get('q') ?? ''}>
        <Hidden values={kept} />
      </SearchForm>
      <div class="faceted">
        <Section title={catalog.datasetCount(total)} aside={total > 1 && <Orders />}>
          {facets && <ChosenFacets facets={facets} fixed={scope?.facet} />}
          {found.partial && total > 0 && <Notice>{t.partial}</Notice>}
          <Warnings items={found.warnings} />
          <List kind="results" items={items.map((hit) => <Hit hit={hit} words={words} />)} />
          {total === 0 && <Empty>{isNarrowed ? t.none : t.empty}</Empty>}
          <Paging page={window.page} pageSize={window.limit} total={total} />
        </Section>
        {facets && total > 0 && <FacetList facets={facets} fixed={scope?.facet} />}
      </div>
    </Page>
  )
}

export async function searchPage(c: Exchange, scope?: Scope): Promise<Child> {
  const window = pageWindow(c, 20)
  const within = scope && { [PARAMETERS[scope.facet]]: scope.facet === 'tag' ? [scope.name] : scope.name }
  const input = queryOf(c, searchDatasetsQuery, { ...window, ...within, facets: true })
  return <SearchPage found={await invoke('searchDatasets', input, c.var.context)} window={window} scope={scope} />
}
