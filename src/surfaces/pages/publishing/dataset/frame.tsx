import type { FC, PropsWithChildren } from 'hono/jsx'
import { Forbidden } from '../../../../../generated/problems.ts'
import type { Dataset, Viewer } from '../../../../../generated/types.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { edits } from '../../catalog/dataset/rights.ts'
import { useCatalogWords } from '../../catalog/words.ts'
import { Details, Select } from '../../components/index.ts'
import { pathOf } from '../../paths.ts'
import { defineWords } from '../../words.ts'
import { Action, type Sent } from '../form-page.tsx'
import { Desk, StateBadges } from '../frame.tsx'
import { usePublishingWords } from '../words.ts'

const useWords = defineWords({
  en: {
    files: 'Files',
    details: 'Details',
    publish: 'Publish',
    share: 'Share with members',
    unpublish: 'Return to draft',
    none: 'None',
  },
  ja: {
    files: 'ファイル',
    details: '基本情報',
    publish: '公開する',
    share: 'メンバーに共有する',
    unpublish: '下書きに戻す',
    none: 'なし',
  },
})

export const datasetDesk = (name: string): string => pathOf('publish', 'datasets', name)

/** The operations would refuse each change. This spares a reader the forms. */
export async function editableDataset(
  { var: { context } }: Exchange,
  nameOrId: string,
): Promise<{ dataset: Dataset; viewer: Viewer }> {
  const dataset = await invoke('getDataset', { nameOrId }, context)
  const viewer = await invoke('getViewer', {}, context)
  if (!edits(viewer, dataset)) throw new Forbidden("This needs the role editor in the dataset's organization.")
  return { dataset, viewer }
}

export const OrganizationSelect: FC<{ viewer: Viewer; value?: string; mayBeNone: boolean }> = ({
  viewer,
  value,
  mayBeNone,
}) => {
  const options = viewer.organizations
    .filter(({ role }) => role !== 'member')
    .map(({ name, title }): [string, string] => [name, title])
  if (mayBeNone) options.push(['', useWords().none])
  return <Select label={useCatalogWords().organization} name="organization" value={value} options={options} />
}

interface DeskProps {
  dataset: Dataset
  sent: Sent
  /** Such a page has no button to publish, which would drop what is unsaved, such as a tick for private. */
  hasForm?: boolean
}

export const DatasetDesk: FC<PropsWithChildren<DeskProps>> = ({ dataset, hasForm, ...props }) => {
  const t = useWords()
  const { name, draft, organization } = dataset
  const to = datasetDesk(name)
  return (
    <Desk
      title={dataset.title}
      crumbs={[]}
      lead={
        <Details
          items={[<StateBadges state={draft ? 'draft' : 'published'} private={dataset.private} />, organization?.title]}
        />
      }
      actions={[
        <a class="button" href={pathOf('datasets', name)}>
          {usePublishingWords().view}
        </a>,
        hasForm ? null : draft ? (
          <Action do="publish" to={to} class="primary">
            {dataset.private ? t.share : t.publish}
          </Action>
        ) : (
          <Action do="unpublish" to={to} class="">
            {t.unpublish}
          </Action>
        ),
      ]}
      tabs={[
        { label: t.files, href: to },
        { label: t.details, href: `${to}/details` },
      ]}
      {...props}
    />
  )
}
