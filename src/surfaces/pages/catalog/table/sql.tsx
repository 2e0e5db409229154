import type { Child, FC } from 'hono/jsx'
import type { QueryResult, TableSchema } from '../../../../../generated/types.ts'
import { queryResourceBody } from '../../../../../generated/validators.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { quoteName } from '../../../../tables/duckdb.ts'
import { Copyable, Hidden, List, Section, Select, TextArea } from '../../components/index.ts'
import { withQuery } from '../../paths.ts'
import { useVisit } from '../../render/tree.ts'
import { queryOf } from '../../reply.ts'
import { defineWords } from '../../words.ts'
import { attempt, isRefusal, Refusal, Warnings } from '../asking.tsx'
import { FileFrame, Sheets, viewPath } from '../resource/frame.tsx'
import type { OpenTable } from '../resource/open-file.ts'
import { useCatalogWords } from '../words.ts'
import { CHART_KINDS, type ChartChoice, type ChartData, chartData, chooseChart } from './chart-plan.ts'
import { Grid, isNumeric, isTemporal } from './grid.tsx'

const useWords = defineWords({
  en: {
    hint: 'One SELECT, in DuckDB’s dialect. The table is named data.',
    run: 'Run',
    examples: 'Examples',
    firstRows: 'The first rows',
    countBy: (column: string): string => `Count by ${column}`,
    byYear: (column: string): string => `Yearly mean of ${column}`,
    largest: (column: string): string => `Largest ${column}`,
    columns: 'Columns',
    result: 'Result',
    chart: 'Chart',
    kinds: { bar: 'Bars', line: 'Line', dot: 'Dots' },
    x: 'Labels',
    y: 'Values',
    cut: 'Only the first 60 labels are drawn.',
    summed: 'Rows with the same label are added up.',
    share: 'A link to this result, on this version of the file',
  },
  ja: {
    hint: 'DuckDB の SELECT 文を 1 つ。表の名前は data です。',
    run: '実行',
    examples: '例',
    firstRows: '先頭の行',
    countBy: (column) => `${column}ごとの件数`,
    byYear: (column) => `${column}の年平均`,
    largest: (column) => `${column}の上位`,
    columns: '列',
    result: '結果',
    chart: 'グラフ',
    kinds: { bar: '棒', line: '折れ線', dot: '散布図' },
    x: '項目',
    y: '値',
    cut: '先頭の 60 項目だけを描いています。',
    summed: '同じ項目の行は合計しています。',
    share: 'この結果へのリンク（この版に固定）',
  },
})

/** None of them sums, since a table may hold its own totals. */
function examplesFor({ columns, rowCount }: TableSchema): [label: string, sql: string][] {
  const t = useWords()
  const filled = columns.filter(({ nullCount }) => nullCount < rowCount / 2)
  const category = filled.find(
    ({ role, frequentValues = [] }) => role === 'category' && frequentValues.length > 1,
  )?.name
  const name = filled.find(({ role }) => role === 'name')?.name
  const date = filled.find(isTemporal)?.name
  const number = filled.find(
    (column) => isNumeric(column) && column.role === 'number or date' && column.min !== column.max,
  )?.name
  const q = quoteName
  const examples: [string, string][] = [[t.firstRows, 'SELECT * FROM data LIMIT 20']]
  if (category)
    examples.push([
      t.countBy(category),
      `SELECT ${q(category)}, count(*) AS count\nFROM data GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 20`,
    ])
  if (name && number)
    examples.push([t.largest(number), `SELECT ${q(name)}, ${q(number)}\nFROM data ORDER BY 2 DESC, 1 LIMIT 20`])
  if (date && number)
    examples.push([
      t.byYear(number),
      `SELECT date_trunc('year', ${q(date)})::DATE AS year, round(avg(${q(number)}), 3) AS mean\nFROM data GROUP BY 1 ORDER BY 1`,
    ])
  return examples
}

const Console: FC<OpenTable> = ({ schema, at }) => {
  const t = useWords()
  const { path, query, format } = useVisit()
  const statements = examplesFor(schema)
  const statement = query.get('sql') ?? statements.at(-1)?.[1]
  const examples = statements.map(([label, sql]) => (
    <a href={viewPath(at.id, 'sql', { sql })} rel="nofollow">
      {label}
    </a>
  ))
  return (
    <div class="columns console">
      <div class="stack">
        <form action={path} id="console">
          <TextArea label="SQL" hint={t.hint} name="sql" value={statement} rows={5} required autocapitalize="off" />
          <Hidden values={{ version: query.get('version'), table: query.get('table') }} />
          <div class="row">
            <button type="submit" class="primary">
              {t.run}
            </button>
            <small class="needs-script">Ctrl + Enter</small>
          </div>
        </form>
        <nav aria-label={t.examples}>
          <List kind="chips" items={examples} />
        </nav>
        {format === 'markdown' && <pre>{statement}</pre>}
      </div>
      <section class="column-names" aria-label={t.columns} tabindex={0} data-markdown="skip">
        {schema.columns.map(({ name, type }) => (
          <button type="button" value={quoteName(name)}>
            <span>{name}</span> <small>{type}</small>
          </button>
        ))}
      </section>
    </div>
  )
}

const Chart: FC<{ data: ChartData; choice: ChartChoice }> = ({ data, choice }) => {
  const t = useWords()
  const options = (columns: ChartData['columns']): [string, string][] => columns.map(({ name }) => [name, name])
  return (
    <div class="panel chart needs-script" data-markdown="skip">
      <div class="row">
        <Select
          label={t.chart}
          form="console"
          name="chart"
          value={choice.chart}
          options={CHART_KINDS.map((kind) => [kind, t.kinds[kind]])}
        />
        <Select label={t.x} form="console" name="x" value={choice.x} options={options(data.columns)} />
        <Select
          label={t.y}
          form="console"
          name="y"
          value={choice.y}
          options={options(data.columns.filter(({ kind }) => kind === 'number'))}
        />
      </div>
      <div id="plot" role="img" aria-label={t.chart} />
      <p class="details" id="cut" hidden>
        {t.cut}
      </p>
      <p class="details" id="summed" hidden>
        {t.summed}
      </p>
      <script type="application/json">{JSON.stringify(data)}</script>
    </div>
  )
}

const Result: FC<{ result: QueryResult; at: OpenTable['at'] }> = ({ result, at: { version, table } }) => {
  const t = useWords()
  const { baseUrl, path, query } = useVisit()
  const data = chartData(result)
  const choice = chooseChart(data, query)
  return (
    <Section title={t.result} id="result" aside={useCatalogWords().rowCount(result.rowCount)}>
      <Warnings items={result.warnings} />
      {choice && <Chart data={data} choice={choice} />}
      <Grid label={`SQL: ${t.result}`} {...result} />
      <Copyable
        label={t.share}
        text={withQuery(baseUrl + path, { version, table, sql: query.get('sql'), ...choice })}
      />
    </Section>
  )
}

export async function sqlPage(c: Exchange, file: OpenTable): Promise<Child> {
  const { at } = file
  const run = (): Promise<QueryResult> =>
    invoke(
      'queryResource',
      { ...queryOf(c, queryResourceBody.loose(), { ...at, max_rows: 1000, max_bytes: 1e6 }), ...at },
      c.var.context,
    )
  const result = c.req.query('sql') ? await attempt(run) : undefined
  return (
    <FileFrame file={file} assets={['sql.js']}>
      <Sheets schema={file.schema} />
      <Console {...file} />
      {isRefusal(result) ? <Refusal problem={result} /> : result && <Result result={result} at={at} />}
    </FileFrame>
  )
}
