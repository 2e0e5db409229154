import type { Child, FC } from 'hono/jsx'
import type { DocumentOutline, DocumentSection, PassageSearch } from '../../../../../generated/types.ts'
import { getDocumentSectionQuery, searchPassagesQuery } from '../../../../../generated/validators.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { Details, Empty, Hidden, Input, List, SearchForm, Section } from '../../components/index.ts'
import { withQuery } from '../../paths.ts'
import { useVisit } from '../../render/tree.ts'
import { queryOf } from '../../reply.ts'
import { attempt, isRefusal, Refusal, Warnings } from '../asking.tsx'
import { Marked } from '../marked.tsx'
import { FileFrame } from '../resource/frame.tsx'
import type { OpenFile } from '../resource/open-file.ts'
import { Blocks, placeOf } from './blocks.tsx'
import { useDocumentWords } from './words.ts'

function elsewhere(changes: Parameters<typeof withQuery>[1]): string {
  const { path, query } = useVisit()
  return withQuery(path, { version: query.get('version'), ...changes })
}

const Outline: FC<{ outline: DocumentOutline }> = ({ outline: { headings, unit, count, omitted } }) => {
  const t = useDocumentWords()
  const { path, query } = useVisit()
  const entries = headings.map(({ title, level, from }) => {
    return (
      <li class={`level-${Math.min(level, 3)}`}>
        <a href={elsewhere(from ? { from } : { heading: title.replace(/…$/, '') })} rel="nofollow">
          <span>{title}</span> {from && <small>({from})</small>}
        </a>
      </li>
    )
  })
  return (
    <nav class="outline stack" aria-label={t.outline}>
      {unit && !!count && count > 1 && (
        <form action={path} class="row">
          <Hidden values={{ version: query.get('version') }} />
          <Input label={t.units[unit]} hint={`1–${count}`} type="number" name="from" min={1} max={count} required />
          <button type="submit">{t.go}</button>
        </form>
      )}
      {entries.length > 0 && [<h2>{t.outline}</h2>, <ul>{entries}</ul>]}
      {omitted.headings > 0 && <p class="details">{t.moreHeadings(omitted.headings)}</p>}
    </nav>
  )
}

const Text: FC<{ section: DocumentSection }> = ({ section: { blocks, unit, cursor, notes } }) => {
  const t = useDocumentWords()
  const { query } = useVisit()
  const marked = query.getAll('mark').slice(0, 32)
  const isAtStart = !query.has('cursor') && !query.has('heading') && Number(query.get('from') ?? 1) <= 1
  return (
    <>
      {blocks.length === 0 && <Warnings items={notes} />}
      <Blocks blocks={blocks} unit={unit} words={marked} />
      <nav class="paging" aria-label={t.reading}>
        {!isAtStart && (
          <a class="button" href={elsewhere({})}>
            {t.toStart}
          </a>
        )}{' '}
        {cursor && (
          <a class="button" rel="next" href={elsewhere({ cursor, mark: marked })}>
            {t.readOn}
          </a>
        )}
      </nav>
    </>
  )
}

const Passages: FC<{ found: PassageSearch }> = ({ found: { items, more, warnings } }) => {
  const t = useDocumentWords()
  const hits = items.map((hit) => (
    <>
      <h3>
        <a href={elsewhere({ cursor: hit.cursor, mark: hit.matched })} rel="nofollow">
          {placeOf(hit, hit.unit) ?? hit.headings.at(-1) ?? t.readHere}
        </a>
      </h3>
      {hit.headings.length > 0 && <Details items={[hit.headings.join(' › ')]} />}
      <p>
        <Marked text={hit.text} words={hit.matched} />
        {hit.truncated && '…'}
      </p>
    </>
  ))
  return (
    <Section title={t.passages(items.length, more)} aside={<a href={elsewhere({})}>{t.toStart}</a>}>
      <Warnings items={warnings} />
      {hits.length > 0 ? <List kind="results" items={hits} /> : <Empty>{t.noPassage}</Empty>}
    </Section>
  )
}

async function contentOf(c: Exchange, { id, version }: OpenFile['at']): Promise<Child> {
  if (c.req.query('q')?.trim()) {
    const input = queryOf(c, searchPassagesQuery, { resource: id, version, k: 20, per_resource: 20, max_chars: 6000 })
    return <Passages found={await invoke('searchPassages', input, c.var.context)} />
  }
  const input = queryOf(c, getDocumentSectionQuery, { version, max_chars: 12_000 })
  return <Text section={await invoke('getDocumentSection', { ...input, id }, c.var.context)} />
}

export async function documentPage(c: Exchange, file: OpenFile): Promise<Child> {
  const t = useDocumentWords(c)
  const { document, tableProblem } = file.resource
  if (!document?.characters) {
    return (
      <FileFrame file={file}>
        <Empty>{t.noPreview}</Empty>
        <Warnings items={[...new Set([document?.problem, tableProblem])].filter((problem) => problem != null)} />
      </FileFrame>
    )
  }
  const outline = await invoke('getDocumentOutline', file.at, c.var.context)
  const content = await attempt(() => contentOf(c, file.at))
  return (
    <FileFrame file={file}>
      <SearchForm action={c.req.path} label={t.search} value={c.req.query('q')}>
        <Hidden values={{ version: c.req.query('version') }} />
      </SearchForm>
      <div class="columns side-first">
        <Outline outline={outline} />
        <div>{isRefusal(content) ? <Refusal problem={content} /> : content}</div>
      </div>
    </FileFrame>
  )
}
