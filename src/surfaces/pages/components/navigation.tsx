import type { FC } from 'hono/jsx'
import { withQuery } from '../paths.ts'
import { useVisit } from '../render/tree.ts'
import type { Link } from './page.tsx'
import { useWords } from './words.ts'

/** Links to the pages before and after, by the parameter `page`, which counts from 1. */
export const Paging: FC<{ page: number; pageSize: number; total: number }> = ({ page, pageSize, total }) => {
  const t = useWords()
  const { path, query } = useVisit()
  const last = Math.ceil(total / pageSize)
  const to = (number: number): string => withQuery(path, { page: number > 1 ? number : null }, query)
  return last <= 1 ? null : (
    <nav class="paging" aria-label={t.pages}>
      {page > 1 && (
        <a class="button" rel="prev" href={to(Math.min(page - 1, last))}>
          {t.previous}
        </a>
      )}{' '}
      <span>{t.pageOf(page, last)}</span>{' '}
      {page < last && (
        <a class="button" rel="next" href={to(page + 1)}>
          {t.next}
        </a>
      )}
    </nav>
  )
}

/** Sibling pages. The one whose path is being visited is marked. */
export const Tabs: FC<{ label: string; links: Link[] }> = ({ label, links }) => {
  const { path } = useVisit()
  return (
    <nav class="tabs" aria-label={label}>
      <ul>
        {links.map(({ label, href }) => (
          <li>
            <a href={href} aria-current={href.split('?')[0] === path ? 'page' : undefined}>
              {label}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  )
}
