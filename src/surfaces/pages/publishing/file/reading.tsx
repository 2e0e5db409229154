import type { FC } from 'hono/jsx'
import type { ResourceDetails, RowsPage, TableSchema } from '../../../../../generated/types.ts'
import { Warnings } from '../../catalog/asking.tsx'
import { Conversions } from '../../catalog/table/columns.tsx'
import { cellText, Grid } from '../../catalog/table/grid.tsx'
import { Notes } from '../../catalog/table/preview.tsx'
import { useCatalogWords } from '../../catalog/words.ts'
import { Facts, Input, Section, Select, Table } from '../../components/index.ts'
import { formatNumber } from '../../words.ts'
import { Action, etagOf, type Fields, Form } from '../form-page.tsx'
import { correctionsOf } from './corrections.ts'
import { useReadingWords } from './words.ts'

const ENCODINGS = ['UTF-8', 'CP932', 'EUC-JP', 'UTF-16LE', 'UTF-16BE', 'CP949', 'Windows-1252']

const encodingName = (name: string): string => (/^cp932$/i.test(name) ? 'Shift_JIS (CP932)' : name.toUpperCase())

interface ReadingProps {
  file: ResourceDetails
  schema?: TableSchema
  typed?: Fields
}

export const LayoutForm: FC<ReadingProps> = ({ file: { overrides, etag }, schema, typed }) => {
  const t = useReadingWords()
  const { headerRows } = correctionsOf(overrides, schema)
  const encodings = [...new Set([...ENCODINGS, overrides.encoding ?? 'UTF-8'])].map((name): [string, string] => [
    name,
    encodingName(name),
  ])
  return (
    <Section title={t.correct} panel>
      <Form do="layout" values={{ etag: etagOf(typed, etag) }}>
        {(!schema || schema.reading?.encoding) && (
          <Select
            label={t.encoding}
            name="encoding"
            value={overrides.encoding}
            options={[['', t.automatic], ...encodings]}
          />
        )}
        <Input
          label={t.headerRows}
          hint={t.headerHint}
          name="headerRows"
          placeholder={t.automatic}
          value={typed?.text('headerRows') ?? (headerRows && (headerRows.join(', ') || '0'))}
        />
        <button type="submit">{t.readAgain}</button>
      </Form>
      {Object.keys(overrides).length > 0 && (
        <Action do="clear" values={{ etag }}>
          {t.clear}
        </Action>
      )}
    </Section>
  )
}

export const Summary: FC<{ schema: TableSchema }> = ({ schema: { reading, rowCount, columns, warnings } }) => {
  const t = useReadingWords()
  return (
    <Section title={t.how}>
      <Facts
        items={[
          [t.size, t.shape(useCatalogWords().rowCount(rowCount), columns.length)],
          [t.encoding, reading?.encoding && encodingName(reading.encoding)],
          [t.separator, reading?.separator && (t.separators[reading.separator] ?? reading.separator)],
          [t.headerRows, reading && (reading.headerRows.join(', ') || t.noHeader)],
          [t.emptyRows, !!reading?.emptyRows && formatNumber(reading.emptyRows)],
        ]}
      />
      <Warnings items={warnings} />
    </Section>
  )
}

const kindOf = (type: string): string => useReadingWords().types[type.replace(/\(.*/, '')] ?? type

export const Columns: FC<ReadingProps & { schema: TableSchema; first: RowsPage }> = ({
  file,
  schema,
  first,
  typed,
}) => {
  const t = useReadingWords()
  const { types = {}, key = schema.primaryKey } = correctionsOf(file.overrides, schema)
  const rows = schema.columns.map((column, index) => {
    const { name } = column
    const given = Object.hasOwn(types, name) ? types[name]?.toUpperCase() : undefined
    const options = {
      '': given ? t.automatic : `${t.automatic}: ${kindOf(column.type)}`,
      ...(given && { [given]: given }),
      ...t.types,
    }
    const examples = [...new Set(first.rows.map((row) => cellText(row[index])).filter(Boolean))].slice(0, 3)
    return [
      <>
        <strong>{name}</strong>
        <p class="details excerpt">{examples.join(' · ')}</p>
      </>,
      <div class="in-cell">
        <Select
          label={t.typeOf(name)}
          name={`type-${index}`}
          value={typed?.text(`type-${index}`) ?? given}
          options={Object.entries(options)}
        />
      </div>,
      <input
        type="checkbox"
        aria-label={t.keyOf(name)}
        name={`key-${index}`}
        checked={typed?.has(`key-${index}`) ?? key.includes(name)}
      />,
      <Conversions column={column} />,
    ]
  })
  return (
    <>
      <Section title={t.firstRows}>
        <Grid label={t.rows} {...first} />
      </Section>
      <Notes notes={schema.notes} />
      <Section title={t.columns}>
        <p class="details">{t.columnsHint}</p>
        <Form do="columns" values={{ etag: etagOf(typed, file.etag) }} class="corrections">
          <Table label={t.corrections} columns={[t.column, t.type, t.key, t.done]} rows={rows} />
          <button type="submit" class="primary">
            {t.apply}
          </button>
        </Form>
      </Section>
    </>
  )
}
