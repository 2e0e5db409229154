import type { FC, PropsWithChildren } from 'hono/jsx'
import { Badge, Bytes, Details, List, Notice, Page, Prose, Tabs, Time } from '../../components/index.ts'
import { pathOf, withQuery } from '../../paths.ts'
import { useVisit } from '../../render/tree.ts'
import { defineWords } from '../../words.ts'
import { Audience, LicenseOf } from '../dataset/dataset-page.tsx'
import { fileAsJsonLd } from '../dataset/json-ld.ts'
import { isPublic } from '../dataset/rights.ts'
import { coordinatesOf } from '../table/coordinates.ts'
import { useCatalogWords } from '../words.ts'
import { DownloadLink } from './files.tsx'
import type { OpenFile } from './open-file.ts'

const useWords = defineWords({
  en: {
    views: 'Views of this file',
    tabs: {
      rows: 'Table',
      about: 'Overview',
      text: 'Text',
      columns: 'Columns',
      sql: 'SQL and charts',
      map: 'Map',
      versions: 'Versions',
      use: 'Use and cite',
    },
    older: (version: number): string => `You are reading version ${version}, which is not the newest.`,
    newest: 'Go to the newest',
    byAi: 'Written by AI',
    stale: 'It describes an earlier version.',
  },
  ja: {
    views: 'このファイルの表示',
    tabs: {
      rows: '表',
      about: '概要',
      text: '本文',
      columns: '列の概要',
      sql: 'SQL とグラフ',
      map: '地図',
      versions: '版の履歴',
      use: '利用と引用',
    },
    older: (version) => `第 ${version} 版を表示しています。これより新しい版があります。`,
    newest: '最新の版へ',
    byAi: 'AI が作成した説明',
    stale: '以前の版についての説明です。',
  },
})

/** The path of one of a file's pages, at the version and sheet being read. */
export function viewPath(id: string, view = '', changes: Parameters<typeof withQuery>[1] = {}): string {
  const { query } = useVisit()
  return withQuery(`/resources/${id}${view && `/${view}`}`, {
    version: query.get('version'),
    table: query.get('table'),
    ...changes,
  })
}

const Views: FC<OpenFile> = ({ resource: { id, document }, schema }) => {
  const t = useWords()
  const first = schema ? 'rows' : document ? 'text' : 'about'
  const views = [
    schema && 'columns',
    schema && 'sql',
    schema && coordinatesOf(schema.columns) && 'map',
    schema && document && 'text',
    'versions',
    'use',
  ] as const
  const others = views.flatMap((view) => (view ? { label: t.tabs[view], href: viewPath(id, view) } : []))
  return <Tabs label={t.views} links={[{ label: t.tabs[first], href: viewPath(id) }, ...others]} />
}

export const Sheets: FC<Pick<OpenFile, 'schema'>> = ({ schema }) => {
  const catalog = useCatalogWords()
  const { path, query } = useVisit()
  if (!schema || schema.tables.length < 2) return null
  const chips = schema.tables.map(({ name, rowCount }) => (
    <a
      href={withQuery(path, { version: query.get('version'), table: name })}
      aria-current={name === schema.table ? 'true' : undefined}
    >
      {name} <small>({catalog.rowCount(rowCount)})</small>
    </a>
  ))
  return (
    <nav aria-label={catalog.sheets}>
      <List kind="chips" items={chips} />
    </nav>
  )
}

const ByAi: FC<OpenFile> = ({ resource: { aiDescription: written } }) => {
  const t = useWords()
  return written?.text ? (
    <blockquote>
      <Details items={[<Badge>{t.byAi}</Badge>, written.model, written.coverage, written.stale && t.stale]} />
      <Prose text={written.text} />
    </blockquote>
  ) : null
}

/** Any other parameter makes a view that is not worth a search engine's while. */
const INDEXED = ['version', 'table', 'lang']

/** The heading and tabs of each of a file's pages. */
export const FileFrame: FC<PropsWithChildren<{ file: OpenFile; assets?: string[] }>> = ({
  file,
  assets = [],
  children,
}) => {
  const [t, catalog] = [useWords(), useCatalogWords()]
  const { baseUrl, query } = useVisit()
  const { resource, dataset, at } = file
  const { id, version } = at
  return (
    <Page
      title={resource.name}
      description={resource.description || dataset.description}
      crumbs={[
        { label: catalog.datasets, href: '/datasets' },
        { label: dataset.title, href: pathOf('datasets', dataset.name) },
      ]}
      lead={
        <Details
          items={[
            <Badge tone="info">{resource.format}</Badge>,
            <Bytes value={resource.size ?? 0} />,
            catalog.version(version),
            <Time value={resource.updatedAt} />,
            dataset.organization?.title,
            dataset.license && <LicenseOf dataset={dataset} />,
          ]}
        />
      }
      actions={[
        file.editable && (
          <a class="button" href={pathOf('publish', 'resources', id)}>
            {catalog.edit}
          </a>
        ),
        ' ',
        <DownloadLink class="button primary" id={id} query={{ version }}>
          {catalog.download}
        </DownloadLink>,
      ]}
      assets={['catalog.css', ...assets]}
      json={isPublic(dataset) ? withQuery(`/api/v1/resources/${id}`, { version }) : undefined}
      jsonLd={{ ...fileAsJsonLd(resource, baseUrl), sha256: resource.sha256, isPartOf: dataset.url }}
      canonicalQuery={version === resource.source.currentVersion ? ['table'] : ['table', 'version']}
      noindex={!isPublic(dataset) || [...query.keys()].some((name) => !INDEXED.includes(name))}
    >
      <Audience dataset={dataset} />
      {version !== resource.source.currentVersion && (
        <Notice tone="warning">
          {t.older(version)} <a href={pathOf('resources', id)}>{t.newest}</a>
        </Notice>
      )}
      {resource.description !== resource.name && <Prose text={resource.description} />}
      <ByAi {...file} />
      <Views {...file} />
      {children}
    </Page>
  )
}
