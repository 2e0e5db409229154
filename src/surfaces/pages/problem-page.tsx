import type { FC } from 'hono/jsx'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import type { ApiProblemError } from '../../../generated/problems.ts'
import type { Exchange } from '../../http/env.ts'
import { OverBudget } from '../../http/rate-limits.ts'
import { List, Page, SearchForm } from './components/index.ts'
import { inRegistry } from './paths.ts'
import { useVisit } from './render/tree.ts'
import { MARKDOWN, show } from './reply.ts'
import type { PageOptions } from './visit.ts'
import { defineWords } from './words.ts'

const useWords = defineWords({
  en: {
    title: (_status: number, title: string): string => title,
    noRecord: 'This path names no record. It may be mistyped, or what it named may have been withdrawn.',
    idScheme: 'The ID of a building is',
    idExample: 'and its page is at',
    buildings: 'Search buildings',
    datasets: 'Search datasets',
    guide: 'The guide for agents',
    home: 'Go to the home page',
  },
  ja: {
    title: (status) =>
      ({
        400: 'リクエストに誤りがあります',
        401: 'ログインが必要です',
        403: '権限がありません',
        404: 'ページが見つかりません',
      })[status] ?? '処理できませんでした',
    noRecord: 'このパスに該当する記録はありません。入力の誤りか、公開が取り下げられた可能性があります。',
    idScheme: '建物の ID の形式は',
    idExample: 'で、次のパスからいつでも参照できます:',
    buildings: '建物を検索',
    datasets: 'データセットを検索',
    guide: 'エージェント向けガイド',
    home: 'ホームへ戻る',
  },
})

/** Says the same of what is private as of what never was. */
const WaysOn: FC<{ detail: string }> = ({ detail }) => {
  const t = useWords()
  const { path } = useVisit()
  const ofBuildings = inRegistry(path)
  return (
    <>
      <p>{t.noRecord}</p>
      {/^\/japan\/id\/DNK-JP-\d{2}-\d{8}$/.test(path) && <p lang="en">{detail}</p>}
      <SearchForm action={ofBuildings ? '/japan/search' : '/datasets'} label={ofBuildings ? t.buildings : t.datasets} />
      {ofBuildings && (
        <p>
          {t.idScheme} <code>{'DNK-JP-<2-digit prefecture>-<8 digits>'}</code> {t.idExample}{' '}
          <code>{'/japan/id/<id>'}</code>
        </p>
      )}
      <List
        items={[
          <a href="/japan/search">{t.buildings}</a>,
          <a href="/datasets">{t.datasets}</a>,
          <a href="/llms.txt">{t.guide}: /llms.txt</a>,
        ]}
      />
    </>
  )
}

const ProblemPage: FC<{ problem: ApiProblemError }> = ({ problem: { status, title, detail } }) => {
  const t = useWords()
  return (
    <Page title={`${status} ${t.title(status, title)}`} layout="narrow" noindex>
      {status === 404 ? <WaysOn detail={detail} /> : [<p lang="en">{detail}</p>, <a href="/">{t.home}</a>]}
    </Page>
  )
}

export function sendPageProblem(c: Exchange, problem: ApiProblemError, options: PageOptions): Response {
  if (problem instanceof OverBudget) {
    const text = `# 429 Too Many Requests\n\nThis page surface allows ${problem.limit} requests per minute. Retry after ${problem.retryAfter} seconds.\n`
    return c.body(text, 429, { 'Content-Type': MARKDOWN, 'Cache-Control': 'no-store' })
  }
  c.set('pageOptions', options)
  return show(c, <ProblemPage problem={problem} />, { status: problem.status as ContentfulStatusCode })
}
