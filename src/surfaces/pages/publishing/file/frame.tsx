import type { FC, PropsWithChildren } from 'hono/jsx'
import type { Dataset, ResourceDetails, Viewer } from '../../../../../generated/types.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { pathOf } from '../../paths.ts'
import { defineWords } from '../../words.ts'
import { datasetDesk, editableDataset } from '../dataset/frame.tsx'
import { param, type Sent } from '../form-page.tsx'
import { Desk } from '../frame.tsx'
import { usePublishingWords } from '../words.ts'

const useWords = defineWords({
  en: { reading: 'Reading', details: 'Details and versions', back: 'Back to the dataset' },
  ja: { reading: '読み取り', details: '基本情報と版', back: 'データセットに戻る' },
})

export interface EditableFile {
  file: ResourceDetails
  dataset: Dataset
  viewer: Viewer
}

export const fileDesk = (id: string): string => pathOf('publish', 'resources', id)

export async function editableFile(c: Exchange): Promise<EditableFile> {
  const file = await invoke('describeResource', { id: param(c, 'id') }, c.var.context)
  return { file, ...(await editableDataset(c, file.dataset)) }
}

export const FileDesk: FC<PropsWithChildren<EditableFile & { sent: Sent }>> = ({ file, dataset, sent, children }) => {
  const t = useWords()
  return (
    <Desk
      title={file.name}
      crumbs={[{ label: dataset.title, href: datasetDesk(dataset.name) }]}
      actions={[
        file.version !== null && (
          <a class="button" href={pathOf('resources', file.id)}>
            {usePublishingWords().view}
          </a>
        ),
        <a class="button" href={datasetDesk(dataset.name)}>
          {t.back}
        </a>,
      ]}
      tabs={[
        { label: t.reading, href: fileDesk(file.id) },
        { label: t.details, href: `${fileDesk(file.id)}/details` },
      ]}
      sent={sent}
    >
      {children}
    </Desk>
  )
}
