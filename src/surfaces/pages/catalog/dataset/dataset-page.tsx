import type { Child, FC } from 'hono/jsx'
import type { Dataset, Label } from '../../../../../generated/types.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import {
  BuildWithData,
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
import { type PageWindow, pageWindow } from '../asking.tsx'
import { useCatalogWords } from '../words.ts'
import { Files } from './files.tsx'
import { datasetAsJsonLd } from './json-ld.ts'
import { isPublic, mayEdit } from './rights.ts'
import { useDatasetWords } from './words.ts'

export const LicenseOf: FC<{ dataset: Dataset }> = ({ dataset: { license } }) =>
  license ? (
    <Outside href={license.url}>{license.title}</Outside>
  ) : (
    <span class="muted">{useDatasetWords().noLicense}</span>
  )

const About: FC<{ dataset: Dataset }> = ({ dataset }) => {
  const [t, catalog] = [useDatasetWords(), useCatalogWords()]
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
  const t = useDatasetWords()
  return isPublic(dataset) ? null : <Notice tone="warning">{dataset.draft ? t.isDraft : t.isPrivate}</Notice>
}

const DatasetPage: FC<{ dataset: Dataset; window: PageWindow; editable: boolean }> = ({
  dataset,
  window,
  editable,
}) => {
  const [t, catalog] = [useDatasetWords(), useCatalogWords()]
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
            <Files files={files} />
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
