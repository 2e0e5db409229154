import type { Child, FC } from 'hono/jsx'
import type { ResultColumn, RowsPage } from '../../../../../generated/types.ts'
import { getResourceRowsQuery } from '../../../../../generated/validators.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { quoteName } from '../../../../tables/duckdb.ts'
import { type Column, Details, Empty, Hidden, Input, List, Paging, Section, Select } from '../../components/index.ts'
import { withQuery } from '../../paths.ts'
import { useVisit } from '../../render/tree.ts'
import { queryOf } from '../../reply.ts'
import { defineWords, formatNumber } from '../../words.ts'
import { attempt, isRefusal, type PageWindow, pageWindow, Refusal, Warnings } from '../asking.tsx'
import { DownloadLink } from '../resource/files.tsx'
import { FileFrame, Sheets } from '../resource/frame.tsx'
import type { OpenTable } from '../resource/open-file.ts'
import { useCatalogWords } from '../words.ts'
import { asFilter, asParameters, conditionsOf, TESTS } from './conditions.ts'
import { Grid } from './grid.tsx'

const useWords = defineWords({
  en: {
    rows: 'Rows',
    column: 'Column',
    test: 'Condition',
    value: 'Value',
    tests: { has: 'contains', eq: 'is', ne: 'is not', ge: 'is at least', le: 'is at most' },
    condition: (column: string, test: string, value: string): string => `${column} ${test} ${value}`,
    filter: 'Filter',
    remove: 'Remove this filter',
    none: 'No row matches.',
    matching: (count: string, all: string): string => `${count} of ${all}`,
    save: 'Save these rows as',
    notes: 'Notes in the file',
  },
  ja: {
    rows: '行',
    column: '列',
    test: '条件',
    value: '値',
    tests: { has: 'を含む', eq: 'と等しい', ne: 'と異なる', ge: '以上', le: '以下' },
    condition: (column, test, value) => `${column}:「${value}」${test}`,
    filter: '絞り込む',
    remove: 'この条件を外す',
    none: '該当する行はありません。',
    matching: (count, all) => `${all}のうち ${count} 行`,
    save: 'この結果を保存:',
    notes: 'ファイル内の注記',
  },
})

const FilterForm: FC<OpenTable> = ({ schema }) => {
  const t = useWords()
  const { path, query } = useVisit()
  const conditions = conditionsOf(query)
  const kept = Object.fromEntries(['version', 'table', 'sort'].map((name) => [name, query.get(name)]))
  const chips = conditions.map((condition) => (
    <a
      href={withQuery(path, { ...kept, ...asParameters(conditions.filter((other) => other !== condition)) })}
      rel="nofollow"
      class="removable"
      title={t.remove}
    >
      {t.condition(condition.column, t.tests[condition.test], condition.value)}
    </a>
  ))
  const likely = schema.columns.find(({ role }) => role === 'name')
  return (
    <div class="stack">
      <form action={path} class="row filter">
        <Hidden values={{ ...kept, ...asParameters(conditions) }} />
        <Select
          label={t.column}
          name="column"
          value={likely?.name}
          options={schema.columns.map(({ name }) => [name, name])}
        />
        <Select label={t.test} name="test" options={TESTS.map((test) => [test, t.tests[test]])} />
        <Input label={t.value} name="value" required />
        <button type="submit">{t.filter}</button>
      </form>
      <List kind="chips" items={chips} />
    </div>
  )
}

/** A heading sorts upwards, then downwards, then not at all. */
function sortingHead({ name }: ResultColumn): Column {
  const { path, query, format } = useVisit()
  const orders = [quoteName(name), `${quoteName(name)} desc`]
  const now = orders.indexOf(query.get('sort') ?? '')
  const href = withQuery(path, { sort: orders[now + 1], page: null }, query)
  return {
    label:
      format === 'markdown' ? (
        name
      ) : (
        <a href={href} rel="nofollow" class="sorter">
          {name}
        </a>
      ),
    sort: (['ascending', 'descending'] as const)[now],
  }
}

interface RowsProps {
  file: OpenTable
  page: RowsPage
  selection: { filter?: string; sort?: string }
  window: PageWindow
}

const Rows: FC<RowsProps> = ({
  file: {
    schema,
    at: { id, ...at },
  },
  page,
  selection,
  window,
}) => {
  const t = useWords()
  const all = useCatalogWords().rowCount(schema.rowCount)
  const exports = ['CSV', 'JSON', 'Parquet'].map((format) => (
    <DownloadLink id={id} query={{ ...at, ...selection, format: format.toLowerCase() }}>
      {format}
    </DownloadLink>
  ))
  return (
    <Section
      title={selection.filter ? t.matching(formatNumber(page.total), all) : all}
      aside={<Details items={[[t.save, ' ', exports[0]], ...exports.slice(1)]} />}
    >
      {page.total > 0 ? <Grid label={t.rows} {...page} head={sortingHead} /> : <Empty>{t.none}</Empty>}
      <Paging page={window.page} pageSize={window.limit} total={page.total} />
    </Section>
  )
}

export const Notes: FC<{ notes: string[] }> = ({ notes }) =>
  notes.length === 0 ? null : (
    <Section title={useWords().notes}>
      <div class="details">
        <List items={notes} />
      </div>
    </Section>
  )

export async function previewPage(c: Exchange, file: OpenTable): Promise<Child> {
  const window = pageWindow(c, 50)
  const rows = await attempt(async () => {
    const filter = asFilter(conditionsOf(new URL(c.req.url).searchParams), file.schema.columns)
    const input = queryOf(c, getResourceRowsQuery, { ...window, filter, columns: undefined })
    const page = await invoke('getResourceRows', { ...input, ...file.at }, c.var.context)
    return <Rows file={file} page={page} selection={{ filter, sort: input.sort }} window={window} />
  })
  return (
    <FileFrame file={file}>
      <Sheets schema={file.schema} />
      <Warnings items={file.schema.warnings} />
      <FilterForm {...file} />
      {isRefusal(rows) ? <Refusal problem={rows} /> : rows}
      <Notes notes={file.schema.notes} />
    </FileFrame>
  )
}
