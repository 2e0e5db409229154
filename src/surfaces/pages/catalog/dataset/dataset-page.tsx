import type { Child, FC, PropsWithChildren } from 'hono/jsx'
import type { Dataset, Label, ResourceSummary } from '../../../../../generated/types.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import {
  Badge,
  BuildWithData,
  Bytes,
  Details,
  Empty,
  Facts,
  List,
  Notice,
  Outside,
  Page,
  Paging,
  Prose,
  Section,
  Time,
} from '../../components/index.ts'
import { pathOf, withQuery } from '../../paths.ts'
import { useVisit } from '../../render/tree.ts'
import { defineWords } from '../../words.ts'
import { type PageWindow, pageWindow } from '../asking.tsx'
import { DownloadLink } from '../resource/files.tsx'
import { useCatalogWords } from '../words.ts'
import { datasetAsJsonLd, isPublic } from './json-ld.ts'
import { mayEdit } from './rights.ts'

const useWords = defineWords({
  en: {
    files: 'Files',
    none: 'This dataset has no files yet.',
    about: 'About this dataset',
    created: 'Created',
    forPrograms: 'Also as',
    feed: 'Feed of changes',
    homepage: 'Home page',
    credits: 'Sources',
    linked: 'On another site',
    broken: 'Link broken when last checked',
    isDraft: 'This is a draft. Only those who can edit it see it.',
    isPrivate: 'This dataset is private. Only members of its organization see it.',
    noLicense: 'Not stated',
    sql: 'Query with SQL',
  },
  ja: {
    files: 'ファイル',
    none: 'ファイルはまだありません。',
    about: 'このデータセットについて',
    created: '作成日',
    forPrograms: 'ほかの形式',
    feed: '更新のフィード',
    homepage: 'ホームページ',
    credits: '出典',
    linked: '外部サイト',
    broken: '前回の確認でリンク切れ',
    isDraft: '下書きです。編集できるメンバーにだけ表示されています。',
    isPrivate: '非公開のデータセットです。組織のメンバーにだけ表示されています。',
    noLicense: '記載なし',
    sql: 'SQL で集計',
  },
})

export const FileDetails: FC<PropsWithChildren<{ file: ResourceSummary }>> = ({ file, children }) => {
  const t = useWords()
  const { format, size, version, url, link } = file
  return (
    <Details
      items={[
        format && <Badge tone={version === null ? undefined : 'info'}>{format}</Badge>,
        size === null ? url && t.linked : <Bytes value={size} />,
        version !== null && version > 1 && useCatalogWords().version(version),
        <Time value={file.updatedAt} />,
        link?.status === 'broken' && [<Badge tone="danger">{t.broken}</Badge>, <Time value={link.checkedAt} />],
        children,
      ]}
    />
  )
}

const File: FC<{ file: ResourceSummary }> = ({ file }) => {
  const [t, catalog] = [useWords(), useCatalogWords()]
  const { id, name, version } = file
  return (
    <div class="file" id={id}>
      <div>
        <p class="name">
          {version === null ? <Outside href={file.url}>{name}</Outside> : <a href={pathOf('resources', id)}>{name}</a>}
        </p>
        {file.description !== name && <Prose text={file.description} />}
        <FileDetails file={file}>{file.queryable && <a href={pathOf('resources', id, 'sql')}>{t.sql}</a>}</FileDetails>
      </div>
      {version !== null && (
        <DownloadLink class="button small" id={id} query={{ version }}>
          {catalog.download}
        </DownloadLink>
      )}
    </div>
  )
}

/** The files come in order, section by section. */
function bySection(files: ResourceSummary[]): Map<string, ResourceSummary[]> {
  const sections = new Map<string, ResourceSummary[]>()
  for (const file of files) {
    const title = file.section.join(' / ')
    sections.set(title, [...(sections.get(title) ?? []), file])
  }
  return sections
}

export const LicenseOf: FC<{ dataset: Dataset }> = ({ dataset: { license } }) =>
  license ? <Outside href={license.url}>{license.title}</Outside> : <span class="muted">{useWords().noLicense}</span>

const About: FC<{ dataset: Dataset }> = ({ dataset }) => {
  const [t, catalog] = [useWords(), useCatalogWords()]
  const { organization, groups, tags, credits, homepage } = dataset
  const link = (list: string, { name, title }: Label): Child => <a href={pathOf(list, name)}>{title}</a>
  return (
    <Section title={t.about} panel>
      <Facts
        items={[
          [catalog.organization, organization && link('organizations', organization)],
          [catalog.license, <LicenseOf dataset={dataset} />],
          [
            t.credits,
            credits.length > 0 && (
              <List items={credits.map(({ title, url }) => <Outside href={url}>{title}</Outside>)} />
            ),
          ],
          [
            catalog.groups,
            groups.length > 0 && <List kind="inline" items={groups.map((group) => link('groups', group))} />,
          ],
          [
            catalog.tags,
            tags.length > 0 && <List kind="chips" items={tags.map((name) => link('tags', { name, title: name }))} />,
          ],
          [t.homepage, homepage && <Outside href={homepage} />],
          [catalog.updated, <Time value={dataset.updatedAt} />],
          [t.created, <Time value={dataset.createdAt} />],
          [
            t.forPrograms,
            isPublic(dataset) && (
              <List
                kind="inline"
                items={[
                  <a href={withQuery('/feed.xml', { dataset: dataset.name })}>{t.feed}</a>,
                  <a href={pathOf('api', 'v1', 'datasets', dataset.name, 'datapackage.json')}>Data Package</a>,
                ]}
              />
            ),
          ],
        ]}
      />
    </Section>
  )
}

export const Audience: FC<{ dataset: Dataset }> = ({ dataset }) => {
  const t = useWords()
  return isPublic(dataset) ? null : <Notice tone="warning">{dataset.draft ? t.isDraft : t.isPrivate}</Notice>
}

const DatasetPage: FC<{ dataset: Dataset; window: PageWindow; editable: boolean }> = ({
  dataset,
  window,
  editable,
}) => {
  const [t, catalog] = [useWords(), useCatalogWords()]
  const { name, organization, resources } = dataset
  const files = resources.slice(window.offset, window.offset + window.limit)
  const json = isPublic(dataset) ? pathOf('api', 'v1', 'datasets', name) : undefined
  return (
    <Page
      title={dataset.title}
      description={dataset.description}
      crumbs={[
        { label: catalog.datasets, href: '/datasets' },
        ...(organization ? [{ label: organization.title, href: pathOf('organizations', organization.name) }] : []),
      ]}
      actions={
        editable && (
          <a class="button" href={pathOf('publish', 'datasets', name)}>
            {catalog.edit}
          </a>
        )
      }
      assets={['catalog.css']}
      json={json}
      jsonLd={datasetAsJsonLd({ ...dataset, resources: files }, useVisit().baseUrl)}
      noindex={!json}
    >
      <Audience dataset={dataset} />
      <div class="columns">
        <div>
          <Prose text={dataset.description} />
          <Section title={t.files} aside={catalog.fileCount(resources.length)}>
            {[...bySection(files)].map(([title, inSection]) => [
              title && <h3 class="part">{title}</h3>,
              <List kind="results" items={inSection.map((file) => <File file={file} />)} />,
            ])}
            {resources.length === 0 && <Empty>{t.none}</Empty>}
            <Paging page={window.page} pageSize={window.limit} total={resources.length} />
          </Section>
        </div>
        <div>
          <About dataset={dataset} />
          {json && <BuildWithData json={json} />}
        </div>
      </div>
    </Page>
  )
}

export async function datasetPage(c: Exchange, { name }: { name: string }): Promise<Child> {
  const dataset = await invoke('getDataset', { nameOrId: name }, c.var.context)
  return <DatasetPage dataset={dataset} window={pageWindow(c, 200)} editable={await mayEdit(c, dataset)} />
}
