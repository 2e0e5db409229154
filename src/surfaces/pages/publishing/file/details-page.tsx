import type { FC } from 'hono/jsx'
import type { ResourceDetails, Version } from '../../../../../generated/types.ts'
import { restoreVersionPath, updateResourceBody } from '../../../../../generated/validators.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { pageWindow } from '../../catalog/asking.tsx'
import { VersionTable } from '../../catalog/resource/versions.tsx'
import { Input, Paging, Section, TextArea } from '../../components/index.ts'
import { defineWords } from '../../words.ts'
import { datasetDesk } from '../dataset/frame.tsx'
import { editOf } from '../edits.ts'
import { Action, checked, type Fields, Form, type FormPage, Next, param, refused } from '../form-page.tsx'
import { usePublishingWords } from '../words.ts'
import { editableFile, FileDesk, fileDesk } from './frame.tsx'
import { DropZone, JobState, retry } from './progress.tsx'

const useWords = defineWords({
  en: {
    path: 'Path',
    pathHint: 'its folders are the dataset’s sections, as in 2026/prices.csv',
    versions: 'Versions',
    restore: 'Make it the newest',
    delete: 'Delete this file',
    deleteHint: 'It leaves the site and the API at once. You can reinstate it from the dataset’s files.',
  },
  ja: {
    path: 'パス',
    pathHint: 'フォルダー名がデータセット内の見出しになります（例: 2026/prices.csv）',
    versions: '版',
    restore: 'この版に戻す',
    delete: 'このファイルを削除',
    deleteHint: 'サイトと API からすぐに見えなくなります。データセットのファイル一覧から元に戻せます。',
  },
})

const DetailsForm: FC<{ file: ResourceDetails; typed?: Fields }> = ({ file, typed }) => {
  const [t, common] = [useWords(), usePublishingWords()]
  const { shown, values } = editOf(typed, file.etag, {
    name: file.name,
    description: file.description,
    path: file.path,
  })
  return (
    <Form do="save" values={values}>
      <Input label={common.name} name="name" value={shown.text('name')} maxlength={500} required />
      <TextArea label={common.description} name="description" rows={4} value={shown.text('description')} />
      <Input label={t.path} hint={t.pathHint} name="path" value={shown.text('path')} required />
      <button type="submit" class="primary">
        {common.save}
      </button>
    </Form>
  )
}

const VersionActions: FC<{ version: Version['version']; isNewest: boolean }> = ({ version, isNewest }) => (
  <div class="row in-cell">
    {!isNewest && (
      <Action do="restore" values={{ version }}>
        {useWords().restore}
      </Action>
    )}
    <Action do="deleteVersion" values={{ version }} class="small danger">
      {usePublishingWords().delete}
    </Action>
  </div>
)

const versionOf = (c: Exchange, { text }: Fields) =>
  checked(restoreVersionPath, { id: param(c, 'id'), version: text('version') })

export const fileDetailsPage: FormPage = {
  async view(c, sent) {
    const [t, common] = [useWords(c), usePublishingWords(c)]
    const editable = await editableFile(c)
    const { file, viewer } = editable
    const window = pageWindow(c, 20)
    const { items, total } =
      file.version === null
        ? { items: [], total: 0 }
        : await invoke('listVersions', { id: file.id, ...window }, c.var.context)
    return (
      <FileDesk {...editable} sent={sent}>
        <div class="columns">
          <DetailsForm file={file} typed={refused(sent, 'save')} />
          <Section title={t.delete} panel>
            <p class="details">{t.deleteHint}</p>
            <Action do="delete" class="danger">
              {common.delete}
            </Action>
          </Section>
        </div>
        <Section title={t.versions}>
          <DropZone to={`${fileDesk(file.id)}/file`} limit={viewer.uploadBytes} single />
          <div id="live">
            <JobState job={file.job} />
            {total > 0 && (
              <VersionTable
                file={file}
                versions={items}
                newest={file.version}
                last={[
                  common.actions,
                  ({ version }) => <VersionActions version={version} isNewest={version === file.version} />,
                ]}
              />
            )}
            <Paging page={window.page} pageSize={window.limit} total={total} />
          </div>
        </Section>
      </FileDesk>
    )
  },
  actions: {
    save(c, { text }) {
      const input = checked(updateResourceBody, {
        name: text('name'),
        description: text('description'),
        path: text('path'),
      })
      return invoke('updateResource', { ...input, id: param(c, 'id'), ifMatch: text('etag') }, c.var.context)
    },
    async delete(c) {
      const { file } = await editableFile(c)
      await invoke('deleteResource', { id: file.id }, c.var.context)
      return new Next({ path: datasetDesk(file.dataset) })
    },
    restore: (c, fields) => invoke('restoreVersion', versionOf(c, fields), c.var.context),
    deleteVersion: (c, fields) => invoke('deleteVersion', versionOf(c, fields), c.var.context),
    retry,
  },
}
