import type { Child, FC } from 'hono/jsx'
import type { Diff, DiffRows } from '../../../../../generated/types.ts'
import { Badge, Facts, Hidden, Section, Select, Table } from '../../components/index.ts'
import { useVisit } from '../../render/tree.ts'
import { defineWords, formatNumber } from '../../words.ts'
import { Warnings } from '../asking.tsx'
import { cellText } from './grid.tsx'

const useWords = defineWords({
  en: {
    title: (from: number, to: number): string => `From version ${from} to version ${to}`,
    added: 'Rows added',
    removed: 'Rows removed',
    changed: 'Rows changed',
    unchanged: 'Rows unchanged',
    columnsAdded: 'Columns added',
    columnsRemoved: 'Columns removed',
    retyped: 'Types changed',
    matchedBy: 'Rows matched by',
    wholeRows: 'All their cells',
    keyColumn: 'A column that identifies a row',
    compare: 'Compare by it',
    column: 'Column',
    before: 'Before',
    after: 'After',
    first: (count: number): string => `The first ${count} are shown.`,
  },
  ja: {
    title: (from, to) => `第 ${from} 版から第 ${to} 版への変更`,
    added: '追加された行',
    removed: '削除された行',
    changed: '変更された行',
    unchanged: '変更のない行',
    columnsAdded: '追加された列',
    columnsRemoved: '削除された列',
    retyped: '型の変更',
    matchedBy: '行の対応づけ',
    wholeRows: '行全体の一致',
    keyColumn: '行を識別する列',
    compare: 'この列で比較',
    column: '列',
    before: '変更前',
    after: '変更後',
    first: (count) => `先頭の ${count} 行を表示しています。`,
  },
})

interface PartProps {
  title: string
  count: number
  shown: number
  columns: string[]
  rows: Child[][]
}

const Part: FC<PartProps> = ({ title, count, shown, columns, rows }) =>
  count === 0 ? null : (
    <>
      <h3 class="part">{title}</h3>
      <Table dense label={title} columns={columns} rows={rows} />
      {shown < count && <p class="details">{useWords().first(shown)}</p>}
    </>
  )

const WholeRows: FC<DiffRows & { title: string }> = ({ rows, ...part }) => (
  <Part {...part} shown={rows.length} rows={rows.map((row) => row.map(cellText))} />
)

const KeyForm: FC<{ columns: string[] }> = ({ columns }) => {
  const t = useWords()
  const { path, query } = useVisit()
  return (
    <form action={`${path}#changes`} class="row filter">
      <Select label={t.keyColumn} name="key" options={columns.map((name) => [name, name])} />
      <button type="submit">{t.compare}</button>
      <Hidden values={Object.fromEntries(query)} />
    </form>
  )
}

export const Changes: FC<{ diff: Diff }> = ({
  diff: { from, to, columns, key, added, removed, changed, unchanged, warnings },
}) => {
  const t = useWords()
  const cells = changed.rows.flatMap((row) =>
    row.cells.map((cell) => [
      ...row.key.map(cellText),
      cell.column,
      <del>{cellText(cell.from)}</del>,
      <ins>{cellText(cell.to)}</ins>,
    ]),
  )
  return (
    <Section title={t.title(from.version, to.version)} id="changes">
      <Facts
        items={[
          [t.added, <Badge tone="good">{formatNumber(added.count)}</Badge>],
          [t.removed, <Badge tone="danger">{formatNumber(removed.count)}</Badge>],
          [t.changed, key.length > 0 && <Badge tone="warning">{formatNumber(changed.count)}</Badge>],
          [t.unchanged, <Badge>{formatNumber(unchanged)}</Badge>],
          [t.columnsAdded, columns.added.map(({ name }) => name).join(', ')],
          [t.columnsRemoved, columns.removed.map(({ name }) => name).join(', ')],
          [t.retyped, columns.retyped.map((column) => `${column.name}: ${column.from} → ${column.to}`).join(', ')],
          [t.matchedBy, key.join(', ') || t.wholeRows],
        ]}
      />
      <Warnings items={warnings} />
      {key.length === 0 && added.count > 0 && removed.count > 0 && (
        <KeyForm columns={added.columns.filter((name) => removed.columns.includes(name))} />
      )}
      <Part
        title={t.changed}
        count={changed.count}
        shown={changed.rows.length}
        columns={[...key, t.column, t.before, t.after]}
        rows={cells}
      />
      <WholeRows title={t.added} {...added} />
      <WholeRows title={t.removed} {...removed} />
    </Section>
  )
}
