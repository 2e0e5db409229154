import type { FC } from 'hono/jsx'
import type { Dataset, Label, License, Viewer } from '../../../../../generated/types.ts'
import { updateDatasetBody } from '../../../../../generated/validators.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { useCatalogWords } from '../../catalog/words.ts'
import { Input, Section, Select, TextArea } from '../../components/index.ts'
import { defineWords } from '../../words.ts'
import { editOf } from '../edits.ts'
import { Action, checked, type Fields, Form, type FormPage, Next, param, refused } from '../form-page.tsx'
import { SlugInput } from '../frame.tsx'
import { usePublishingWords } from '../words.ts'
import { DatasetDesk, datasetDesk, editableDataset, OrganizationSelect } from './frame.tsx'

const useWords = defineWords({
  en: {
    noLicense: 'Not stated',
    tagsHint: 'separated by commas',
    homepage: 'Home page',
    delete: 'Delete this dataset',
    deleteHint: 'It leaves the site and the API at once. You can reinstate it from the list of datasets.',
  },
  ja: {
    noLicense: '記載なし',
    tagsHint: 'カンマ区切り',
    homepage: 'ホームページ',
    delete: 'このデータセットを削除',
    deleteHint: 'サイトと API からすぐに見えなくなります。データセットの一覧から元に戻せます。',
  },
})

const COMMON_LICENSES: License[] = [
  { id: 'CC-BY-4.0', title: 'CC BY 4.0', url: 'https://creativecommons.org/licenses/by/4.0/' },
  { id: 'CC-BY-SA-4.0', title: 'CC BY-SA 4.0', url: 'https://creativecommons.org/licenses/by-sa/4.0/' },
  { id: 'CC0-1.0', title: 'CC0 1.0', url: 'https://creativecommons.org/publicdomain/zero/1.0/' },
  { id: 'ODbL-1.0', title: 'ODbL 1.0', url: 'https://opendatacommons.org/licenses/odbl/1-0/' },
]

/** The common ones and those in use, by ID. */
async function licensesFor(c: Exchange, { license }: Dataset): Promise<Map<string, License>> {
  const { items } = await invoke('listLicenses', {}, c.var.context)
  return new Map([...COMMON_LICENSES, ...items, ...(license ? [license] : [])].map((each) => [each.id, each]))
}

interface DetailsProps {
  dataset: Dataset
  viewer: Viewer
  licenses: License[]
  groups: Label[]
  typed?: Fields
}

const DetailsForm: FC<DetailsProps> = ({ dataset, viewer, licenses, groups, typed }) => {
  const [t, common, catalog] = [useWords(), usePublishingWords(), useCatalogWords()]
  const { shown, values } = editOf(typed, dataset.etag, {
    name: dataset.name,
    title: dataset.title,
    description: dataset.description,
    organization: dataset.organization?.name,
    license: dataset.license?.id,
    tags: dataset.tags.join(', '),
    homepage: dataset.homepage,
    groups: dataset.groups.map(({ name }) => name),
    private: dataset.private ? 'on' : null,
  })
  const chosen = shown.all('groups')
  return (
    <Form do="save" values={values}>
      <Input label={common.title} name="title" value={shown.text('title')} maxlength={500} required />
      <TextArea label={common.description} name="description" rows={7} value={shown.text('description')} />
      <div class="row">
        <OrganizationSelect viewer={viewer} value={shown.text('organization')} mayBeNone={!dataset.organization} />
        <Select
          label={catalog.license}
          name="license"
          value={shown.text('license')}
          options={[['', t.noLicense], ...licenses.map(({ id, title }): [string, string] => [id, title])]}
        />
      </div>
      <Input label={catalog.tags} hint={t.tagsHint} name="tags" value={shown.text('tags')} />
      {groups.length > 0 && (
        <fieldset class="choices">
          <legend>{catalog.groups}</legend>
          {groups.map(({ name, title }) => (
            <Input label={title} type="checkbox" name="groups" value={name} checked={chosen.includes(name)} />
          ))}
        </fieldset>
      )}
      <Input label={t.homepage} hint={common.optional} type="url" name="homepage" value={shown.text('homepage')} />
      <SlugInput value={shown.text('name')} required />
      <Input
        label={common.isPrivate}
        hint={common.privateHint}
        type="checkbox"
        name="private"
        checked={shown.has('private')}
      />
      <button type="submit" class="primary">
        {common.save}
      </button>
    </Form>
  )
}

export const detailsPage: FormPage = {
  async view(c, sent) {
    const t = useWords(c)
    const { dataset, viewer } = await editableDataset(c, param(c, 'name'))
    const { items } = await invoke('listGroups', { offset: 0, limit: 100 }, c.var.context)
    const groups = [...new Map([...items, ...dataset.groups].map((group) => [group.name, group])).values()]
    const licenses = [...(await licensesFor(c, dataset)).values()]
    return (
      <DatasetDesk dataset={dataset} sent={sent} hasForm>
        <div class="columns">
          <DetailsForm
            dataset={dataset}
            viewer={viewer}
            licenses={licenses}
            groups={groups}
            typed={refused(sent, 'save')}
          />
          <Section title={t.delete} panel>
            <p class="details">{t.deleteHint}</p>
            <Action do="delete" class="danger">
              {usePublishingWords(c).delete}
            </Action>
          </Section>
        </div>
      </DatasetDesk>
    )
  },
  actions: {
    async save(c, { text, all, has }) {
      const { dataset } = await editableDataset(c, param(c, 'name'))
      // What was left alone is not sent, so an imported value that this form cannot spell, such as a tag with a comma, stays.
      const changed = <T,>(
        name: string,
        stored: string | null | undefined,
        read: (typed: string) => T,
      ): T | undefined => (text(name) === (stored ?? '').replaceAll('\r\n', '\n').trim() ? undefined : read(text(name)))
      const licenses = await licensesFor(c, dataset)
      const input = checked(updateDatasetBody, {
        name: changed('name', dataset.name, String),
        title: changed('title', dataset.title, String),
        description: changed('description', dataset.description, String),
        organization: changed('organization', dataset.organization?.name, String),
        license: changed('license', dataset.license?.id, (id) => licenses.get(id) ?? null),
        tags: changed('tags', dataset.tags.join(', '), (tags) => tags.split(/\s*[,、，]\s*/).filter(Boolean)),
        homepage: changed('homepage', dataset.homepage, (url) => url || null),
        groups: all('groups'),
        private: has('private'),
      })
      const { name } = await invoke(
        'updateDataset',
        { ...input, nameOrId: dataset.id, ifMatch: text('etag') },
        c.var.context,
      )
      return new Next({ path: `${datasetDesk(name)}/details?saved=1` })
    },
    async delete(c) {
      await invoke('deleteDataset', { nameOrId: param(c, 'name') }, c.var.context)
      return new Next({ path: '/publish?state=deleted' })
    },
  },
}
