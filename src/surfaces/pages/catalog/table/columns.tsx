import type { Child, FC } from 'hono/jsx'
import type { ColumnProfile, TableSchema, ValueCount } from '../../../../../generated/types.ts'
import type { Exchange } from '../../../../http/env.ts'
import { Badge, Details, List, Paging, Section } from '../../components/index.ts'
import { counted, defineWords, formatNumber } from '../../words.ts'
import { pageWindow } from '../asking.tsx'
import { FileFrame, Sheets } from '../resource/frame.tsx'
import type { OpenTable } from '../resource/open-file.ts'
import { useCatalogWords } from '../words.ts'
import { histogramsOf } from './histograms.ts'

const useWords = defineWords({
  en: {
    columnCount: (count: number): string => counted(count, 'column'),
    key: 'Key',
    roles: {
      name: 'Name',
      category: 'Category',
      'free text': 'Free text',
      identifier: 'Identifier',
      'number or date': '',
      'number written as text': 'Numbers written as text',
    },
    empty: (count: number): string => `${formatNumber(count)} empty`,
    allEmpty: 'Columns with no values',
    longest: (count: number): string => `up to ${counted(count, 'character')}`,
    least: 'Least',
    greatest: 'Greatest',
    notNumbers: 'Values that are not numbers',
    cells: (count: number): string => counted(count, 'cell'),
  },
  ja: {
    columnCount: (count) => `${formatNumber(count)} 列`,
    key: 'キー',
    roles: {
      name: '名称',
      category: '分類',
      'free text': '自由記述',
      identifier: '識別子',
      'number or date': '',
      'number written as text': '文字列の数値',
    },
    empty: (count) => `空欄 ${formatNumber(count)} 件`,
    allEmpty: '値のない列',
    longest: (count) => `最長 ${formatNumber(count)} 文字`,
    least: '最小',
    greatest: '最大',
    notNumbers: '数値として読めない値',
    cells: (count) => `${formatNumber(count)} セル`,
  },
})

/** A bin that has any rows at all stays visible. */
const Histogram: FC<{ counts: number[] }> = ({ counts }) => {
  const most = Math.max(...counts)
  return (
    <svg class="histogram" viewBox={`0 0 ${counts.length * 10} 100`} preserveAspectRatio="none" aria-hidden="true">
      {counts.map((count, index) => {
        const height = count && Math.max(3, Math.round((100 * count) / most))
        return <rect x={index * 10 + 0.5} y={100 - height} width="9" height={height} />
      })}
    </svg>
  )
}

const Frequencies: FC<{ values: ValueCount[]; of: number }> = ({ values, of }) => (
  <ul class="frequencies">
    {values.slice(0, 5).map(({ value, count }) => (
      <li>
        <svg aria-hidden="true">
          <rect width={`${((100 * count) / of).toFixed(1)}%`} height="100%" rx="3" />
        </svg>
        <span title={value}>{value}</span> <small>({formatNumber(count)})</small>
      </li>
    ))}
  </ul>
)

/** What was done to a column's cells, and why. */
export const Conversions: FC<{ column: ColumnProfile }> = ({ column: { conversions = [], note } }) => {
  const t = useWords()
  const lines = [
    ...conversions.map(({ description, count }) => `${description} (${t.cells(count)})`),
    ...(note ? [note] : []),
  ]
  return (
    <>
      {lines.map((line) => (
        <p lang="en">
          <small>{line}</small>
        </p>
      ))}
    </>
  )
}

const Profile: FC<{ column: ColumnProfile; schema: TableSchema; counts?: number[] }> = ({ column, schema, counts }) => {
  const t = useWords()
  const { name, nullCount, min, max, maxLength, frequentValues, nonNumericValues } = column
  const filled = schema.rowCount - nullCount
  return (
    <>
      <h3>
        {name}
        {schema.primaryKey.includes(name) && <Badge tone="info">{t.key}</Badge>}
      </h3>
      <Details
        items={[
          <code>{column.type}</code>,
          t.roles[column.role],
          nullCount > 0 && t.empty(nullCount),
          !frequentValues && !!maxLength && t.longest(maxLength),
        ]}
      />
      {counts && <Histogram counts={counts} />}
      {min !== undefined && (
        <p class="range">
          <span>
            <small>{t.least}</small> {min}
          </span>{' '}
          <span>
            <small>{t.greatest}</small> {max}
          </span>
        </p>
      )}
      {frequentValues && <Frequencies values={frequentValues} of={filled} />}
      {!!nonNumericValues?.length && [
        <p class="details">{t.notNumbers}</p>,
        <Frequencies values={nonNumericValues} of={filled} />,
      ]}
      <Conversions column={column} />
    </>
  )
}

export async function columnsPage(c: Exchange, file: OpenTable): Promise<Child> {
  const { schema } = file
  const { page, offset, limit } = pageWindow(c, 48)
  const filled = schema.columns.filter(({ nullCount }) => nullCount < schema.rowCount)
  const empty = schema.columns.filter((column) => !filled.includes(column))
  const columns = filled.slice(offset, offset + limit)
  const histograms = await histogramsOf(file, columns, c.var.context)
  return (
    <FileFrame file={file}>
      <Sheets schema={schema} />
      <Section
        title={useWords(c).columnCount(schema.columns.length)}
        aside={useCatalogWords(c).rowCount(schema.rowCount)}
      >
        <List
          kind="cards"
          items={columns.map((column) => (
            <Profile column={column} schema={schema} counts={histograms.get(column.name)} />
          ))}
        />
        <Paging page={page} pageSize={limit} total={filled.length} />
      </Section>
      {empty.length > 0 && (
        <Section title={useWords(c).allEmpty}>
          <div class="details">
            <List kind="inline" items={empty.map(({ name }) => name)} />
          </div>
        </Section>
      )}
    </FileFrame>
  )
}
