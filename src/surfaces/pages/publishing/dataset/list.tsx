import type { FC } from 'hono/jsx'
import type { ManagedDataset, Viewer } from '../../../../../generated/types.ts'
import { createDatasetBody, listManagedDatasetsQuery } from '../../../../../generated/validators.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { pageWindow } from '../../catalog/asking.tsx'
import { useCatalogWords } from '../../catalog/words.ts'
import { Details, Empty, Input, List, Notice, Paging, Section, Select, Time } from '../../components/index.ts'
import { queryOf } from '../../reply.ts'
import { defineWords } from '../../words.ts'
import { Action, checked, type Fields, Form, type FormPage, Next, refused } from '../form-page.tsx'
import { SlugInput, StateBadges, TopDesk } from '../frame.tsx'
import { usePublishingWords } from '../words.ts'
import { datasetDesk, OrganizationSelect } from './frame.tsx'

const useWords = defineWords({
  en: {
    all: 'All',
    find: 'Find',
    none: 'No datasets to show.',
    new: 'New dataset',
    starts: 'It starts as a draft, which the public does not see. You add its files next.',
    create: 'Create',
    readOnly: 'You can read your organizations’ private datasets. To publish, ask an admin for the role of editor.',
  },
  ja: {
    all: 'すべて',
    find: '探す',
    none: '該当するデータセットはありません。',
    new: '新しいデータセット',
    starts: '下書きとして作成され、まだ公開されません。次の画面でファイルを追加します。',
    create: '作成',
    readOnly: '所属組織の非公開データセットを閲覧できます。公開するには、管理者に編集者の権限を依頼してください。',
  },
})

const Entry: FC<{ dataset: ManagedDataset }> = ({ dataset }) => {
  const { name, title, state, organization, updatedAt } = dataset
  return (
    <div class="file">
      <div>
        <p class="name">{state === 'deleted' ? title : <a href={datasetDesk(name)}>{title}</a>}</p>
        <Details items={[<StateBadges {...dataset} />, organization?.title, <Time value={updatedAt} />]} />
      </div>
      {state === 'deleted' && (
        <Action do="reinstate" values={{ name }}>
          {usePublishingWords().reinstate}
        </Action>
      )}
    </div>
  )
}

const NewDataset: FC<{ viewer: Viewer; typed?: Fields }> = ({ viewer, typed }) => {
  const [t, common] = [useWords(), usePublishingWords()]
  return (
    <Section title={t.new} panel>
      <Form do="create">
        <Input label={common.title} name="title" value={typed?.text('title')} maxlength={500} required />
        <SlugInput value={typed?.text('name')} />
        <OrganizationSelect viewer={viewer} value={typed?.text('organization')} mayBeNone={viewer.sysadmin} />
        <Input label={common.isPrivate} name="private" type="checkbox" checked={typed?.has('private')} />
        <p class="details">{t.starts}</p>
        <button type="submit" class="primary">
          {t.create}
        </button>
      </Form>
    </Section>
  )
}

export const datasetsPage: FormPage = {
  async view(c, sent) {
    const [t, common] = [useWords(c), usePublishingWords(c)]
    const viewer = await invoke('getViewer', {}, c.var.context)
    if (!viewer.sysadmin && viewer.organizations.every(({ role }) => role === 'member'))
      return (
        <TopDesk sent={sent}>
          <Notice>{t.readOnly}</Notice>
        </TopDesk>
      )
    const window = pageWindow(c, 30)
    const input = queryOf(c, listManagedDatasetsQuery, window)
    const { items, total } = await invoke('listManagedDatasets', input, c.var.context)
    return (
      <TopDesk sent={sent}>
        <div class="columns side-leads">
          <Section title={useCatalogWords(c).datasetCount(total)}>
            <form action="/publish" class="row">
              <Input label={common.name} type="search" name="q" value={input.q} />
              <Select
                label={common.state}
                name="state"
                value={input.state}
                options={[['', t.all], ...Object.entries(common.states)]}
              />
              <button type="submit">{t.find}</button>
            </form>
            {total > 0 ? (
              <List kind="results" items={items.map((dataset) => <Entry dataset={dataset} />)} />
            ) : (
              <Empty>{t.none}</Empty>
            )}
            <Paging page={window.page} pageSize={window.limit} total={total} />
          </Section>
          <NewDataset viewer={viewer} typed={refused(sent, 'create')} />
        </div>
      </TopDesk>
    )
  },
  actions: {
    async create(c, { text, has }) {
      const given = {
        title: text('title'),
        name: text('name') || undefined,
        organization: text('organization') || undefined,
      }
      const { name } = await invoke(
        'createDataset',
        checked(createDatasetBody, { ...given, private: has('private') }),
        c.var.context,
      )
      return new Next({ path: datasetDesk(name) })
    },
    async reinstate(c, { text }) {
      const { name } = await invoke('reinstateDataset', { nameOrId: text('name') }, c.var.context)
      return new Next({ path: datasetDesk(name) })
    },
  },
}
