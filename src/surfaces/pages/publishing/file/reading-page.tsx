import type { Child } from 'hono/jsx'
import { BadRequest } from '../../../../../generated/problems.ts'
import type { ResourceDetails, TableOverrides, TableSchema } from '../../../../../generated/types.ts'
import { updateResourceBody } from '../../../../../generated/validators.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { Warnings } from '../../catalog/asking.tsx'
import { useDocumentWords } from '../../catalog/document/words.ts'
import { Sheets } from '../../catalog/resource/frame.tsx'
import { Empty, Facts, Section } from '../../components/index.ts'
import { checked, type Fields, type FormPage, param, refused } from '../form-page.tsx'
import { correctColumns, correctLayout } from './corrections.ts'
import { editableFile, FileDesk } from './frame.tsx'
import { isWorking, JobState, retry } from './progress.tsx'
import { Columns, LayoutForm, Summary } from './reading.tsx'
import { useReadingWords } from './words.ts'

/** A correction can take away the sheet that was being looked at. The first is shown then. */
async function schemaOf(c: Exchange, { id, queryable }: ResourceDetails): Promise<TableSchema | undefined> {
  if (!queryable) return undefined
  const first = await invoke('getResourceSchema', { id }, c.var.context)
  const table = first.tables.slice(1).find(({ name }) => name === c.req.query('table'))?.name
  return table ? invoke('getResourceSchema', { id, table }, c.var.context) : first
}

async function withoutTable(c: Exchange, { id, version }: ResourceDetails): Promise<Child> {
  const [t, words] = [useReadingWords(c), useDocumentWords(c)]
  if (version === null) return <Empty>{t.noFile}</Empty>
  const { document, tableProblem } = await invoke('getResource', { id }, c.var.context)
  return (
    <Section title={t.how}>
      {document?.characters ? (
        <Facts
          items={[
            [t.document, t.characters(document.characters)],
            [document.unit && words.units[document.unit], document.unit && document.count],
            [t.unreadable, document.unreadableCount || null],
          ]}
        />
      ) : (
        <p>{words.noPreview}</p>
      )}
      <Warnings items={[document?.problem, tableProblem].filter((problem) => problem != null)} />
    </Section>
  )
}

type Correction = (all: TableOverrides, schema: TableSchema | undefined, fields: Fields) => TableOverrides

const correcting =
  (correct: Correction) =>
  async (c: Exchange, fields: Fields): Promise<void> => {
    const file = await invoke('describeResource', { id: param(c, 'id') }, c.var.context)
    const input = checked(updateResourceBody, { overrides: correct(file.overrides, await schemaOf(c, file), fields) })
    await invoke('updateResource', { ...input, id: file.id, ifMatch: fields.text('etag') }, c.var.context)
    // An upload that could not be read waits for just this.
    if (file.job?.status === 'failed' && file.job.kind === 'version')
      await invoke('retryJob', { id: file.job.id }, c.var.context)
  }

export const readingPage: FormPage = {
  async view(c, sent) {
    const editable = await editableFile(c)
    const { file } = editable
    const framed = (content: Child): Child => (
      <FileDesk {...editable} sent={sent}>
        <div id="live">
          <JobState job={file.job} />
          {content}
        </div>
      </FileDesk>
    )
    if (isWorking(file.job)) return framed(null)
    const schema = await schemaOf(c, file)
    const at = { id: file.id, version: schema?.source.version, table: schema?.table }
    const first = schema && (await invoke('getResourceRows', { ...at, offset: 0, limit: 8 }, c.var.context))
    const isCorrectable = schema || file.job?.status === 'failed' || Object.keys(file.overrides).length > 0
    return framed(
      <>
        <Sheets schema={schema} />
        <div class="columns">
          {schema ? <Summary schema={schema} /> : await withoutTable(c, file)}
          {isCorrectable && <LayoutForm file={file} schema={schema} typed={refused(sent, 'layout')} />}
        </div>
        {schema && first && <Columns file={file} schema={schema} first={first} typed={refused(sent, 'columns')} />}
      </>,
    )
  },
  actions: {
    layout: correcting(correctLayout),
    clear: correcting(() => ({})),
    columns: correcting((all, schema, fields) => {
      if (!schema) throw new BadRequest('This file has no table.')
      return correctColumns(all, schema, fields)
    }),
    retry,
  },
}
