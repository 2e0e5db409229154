import type { FC } from 'hono/jsx'
import type { Deleted, Job, ResourceSummary } from '../../../../../generated/types.ts'
import { restoreVersionPath } from '../../../../../generated/validators.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { pageWindow } from '../../catalog/asking.tsx'
import { FileDetails } from '../../catalog/dataset/files.tsx'
import { useCatalogWords } from '../../catalog/words.ts'
import { List, Paging, Section } from '../../components/index.ts'
import { pathOf } from '../../paths.ts'
import { defineWords } from '../../words.ts'
import { DropZone, isWorking, JobState, retry } from '../file/progress.tsx'
import { Action, checked, type FormPage, param } from '../form-page.tsx'
import { usePublishingWords } from '../words.ts'
import { DatasetDesk, datasetDesk, editableDataset } from './frame.tsx'

const useWords = defineWords({
  en: { check: 'Check how it was read', deleted: 'Deleted files' },
  ja: { check: '読み取り結果を確認', deleted: '削除したファイル' },
})

const File: FC<{ file: ResourceSummary; job?: Job }> = ({ file, job }) => {
  const href = pathOf('publish', 'resources', file.id)
  return (
    <>
      <div class="file">
        <div>
          <p class="name">
            <a href={href}>{[...file.section, file.name].join(' / ')}</a>
          </p>
          <FileDetails file={file} />
        </div>
        {file.queryable && !isWorking(job) && (
          <a class="button small" href={href}>
            {useWords().check}
          </a>
        )}
      </div>
      <JobState job={job} />
    </>
  )
}

const DeletedFile: FC<Deleted> = ({ resourceId: id, path, version }) => (
  <div class="file">
    <p class="muted">
      {path} {version !== null && `(${useCatalogWords().version(version)})`}
    </p>
    <Action do="reinstate" values={{ id, version }}>
      {usePublishingWords().reinstate}
    </Action>
  </div>
)

export const filesPage: FormPage = {
  async view(c, sent) {
    const { context } = c.var
    const { dataset, viewer } = await editableDataset(c, param(c, 'name'))
    const { page, offset, limit } = pageWindow(c, 200)
    const jobs = await invoke('listJobs', { dataset: dataset.name, offset: 0, limit: 200 }, context)
    const deleted = await invoke('listDeleted', { nameOrId: dataset.id }, context)
    // Jobs come newest first.
    const files = dataset.resources
      .slice(offset, offset + limit)
      .map((file) => <File file={file} job={jobs.items.find(({ resourceId }) => resourceId === file.id)} />)
    return (
      <DatasetDesk dataset={dataset} sent={sent}>
        <DropZone to={`${datasetDesk(dataset.name)}/files`} limit={viewer.uploadBytes} />
        <div id="live">
          <List kind="results" items={files} />
          <Paging page={page} pageSize={limit} total={dataset.resources.length} />
          {deleted.total > 0 && (
            <Section title={useWords(c).deleted}>
              <List kind="results" items={deleted.items.map((item) => <DeletedFile {...item} />)} />
            </Section>
          )}
        </div>
      </DatasetDesk>
    )
  },
  actions: {
    publish: (c) => invoke('updateDataset', { nameOrId: param(c, 'name'), draft: false }, c.var.context),
    unpublish: (c) => invoke('updateDataset', { nameOrId: param(c, 'name'), draft: true }, c.var.context),
    retry,
    reinstate: (c, { text }) =>
      text('version')
        ? invoke(
            'reinstateVersion',
            checked(restoreVersionPath, { id: text('id'), version: text('version') }),
            c.var.context,
          )
        : invoke('reinstateResource', { id: text('id') }, c.var.context),
  },
}
