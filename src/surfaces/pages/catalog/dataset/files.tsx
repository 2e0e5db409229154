import type { FC, PropsWithChildren } from 'hono/jsx'
import type { ResourceSummary } from '../../../../../generated/types.ts'
import { Badge, Bytes, Details, List, Outside, Prose, Time } from '../../components/index.ts'
import { pathOf } from '../../paths.ts'
import { DownloadLink } from '../resource/files.tsx'
import { useCatalogWords } from '../words.ts'

import { useDatasetWords } from './words.ts'

export const FileDetails: FC<PropsWithChildren<{ file: ResourceSummary }>> = ({ file, children }) => {
  const t = useDatasetWords()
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
  const [t, catalog] = [useDatasetWords(), useCatalogWords()]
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

export const Files: FC<{ files: ResourceSummary[] }> = ({ files }) => (
  <>
    {[...bySection(files)].map(([title, inSection]) => [
      title && <h3 class="part">{title}</h3>,
      <List kind="results" items={inSection.map((file) => <File file={file} />)} />,
    ])}
  </>
)
