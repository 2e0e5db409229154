import type { Child, FC } from 'hono/jsx'
import { NotFound } from '../../../../../generated/problems.ts'
import type { Collection, Tag } from '../../../../../generated/types.ts'
import { listTagsQuery } from '../../../../../generated/validators.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { Details, Empty, List, Page, Paging, SearchForm } from '../../components/index.ts'
import { pathOf } from '../../paths.ts'
import { queryOf } from '../../reply.ts'
import { defineWords, formatNumber } from '../../words.ts'
import { pageWindow } from '../asking.tsx'
import { useCatalogWords } from '../words.ts'
import { CatalogTabs, searchPage } from './search-page.tsx'

const useWords = defineWords({
  en: { find: 'Find by name', none: 'There are none to show.' },
  ja: { find: '名前で探す', none: '該当するものはありません。' },
})

export const LISTS = {
  organizations: { facet: 'organization', operation: 'listOrganizations', size: 96 },
  groups: { facet: 'group', operation: 'listGroups', size: 96 },
  tags: { facet: 'tag', operation: 'listTags', size: 200 },
} as const

export type ListName = keyof typeof LISTS

const Entry: FC<{ list: ListName; item: Collection | Tag }> = ({ list, item }) =>
  'title' in item ? (
    <>
      <h2>
        <a href={pathOf(list, item.name)}>{item.title}</a>
      </h2>
      <Details items={[useCatalogWords().datasetCount(item.datasetCount)]} />
    </>
  ) : (
    <a href={pathOf(list, item.name)}>
      {item.name} <small>({formatNumber(item.datasetCount)})</small>
    </a>
  )

export async function listPage(c: Exchange, list: ListName): Promise<Child> {
  const t = useWords(c)
  const window = pageWindow(c, LISTS[list].size)
  const input = queryOf(c, listTagsQuery, window)
  const { items, total } = await invoke(LISTS[list].operation, input, c.var.context)
  return (
    <Page title={useCatalogWords(c)[list]} assets={['catalog.css']} json={`/api/v1/${list}`} noindex={!!input.q}>
      <CatalogTabs />
      <SearchForm action={`/${list}`} label={t.find} value={input.q} />
      <List kind={list === 'tags' ? 'chips' : 'cards'} items={items.map((item) => <Entry list={list} item={item} />)} />
      {total === 0 && <Empty>{t.none}</Empty>}
      <Paging page={window.page} pageSize={window.limit} total={total} />
    </Page>
  )
}

async function describe({ var: { context } }: Exchange, list: ListName, name: string) {
  if (list !== 'tags') return invoke(list === 'groups' ? 'getGroup' : 'getOrganization', { name }, context)
  const { total } = await invoke('searchDatasets', { tags: [name], semantic: false, offset: 0, limit: 1 }, context)
  if (total === 0) throw new NotFound('No dataset has this tag.')
  return { name, title: name }
}

export async function collectionPage(c: Exchange, list: ListName, name: string): Promise<Child> {
  const parent = { label: useCatalogWords(c)[list], href: `/${list}` }
  return searchPage(c, { ...(await describe(c, list, name)), facet: LISTS[list].facet, parent })
}
