import type { Child, FC } from 'hono/jsx'
import type { Version } from '../../../../../generated/types.ts'
import { diffVersionsQuery } from '../../../../../generated/validators.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { Badge, Bytes, Paging, Table, Time } from '../../components/index.ts'
import { withQuery } from '../../paths.ts'
import { queryOf } from '../../reply.ts'
import { defineWords } from '../../words.ts'
import { attempt, isRefusal, pageWindow, Refusal } from '../asking.tsx'
import { Changes } from '../table/changes.tsx'
import { useCatalogWords } from '../words.ts'
import { DownloadLink } from './files.tsx'
import { FileFrame, Sheets } from './frame.tsx'
import type { OpenFile } from './open-file.ts'

const useWords = defineWords({
  en: {
    versions: 'Versions',
    version: 'Version',
    added: 'Added',
    newest: 'Newest',
    changes: 'Changes',
    compare: (version: number): string => `Compare with version ${version}`,
  },
  ja: {
    versions: '版の履歴',
    version: '版',
    added: '登録日',
    newest: '最新',
    changes: '変更点',
    compare: (version) => `第 ${version} 版と比較`,
  },
})

interface VersionTableProps {
  file: { id: string }
  versions: Version[]
  newest: number | null
  /** One more column: its heading, and its cell for a version. */
  last?: [label: string, cell: (version: Version, index: number) => Child]
}

export const VersionTable: FC<VersionTableProps> = ({ file: { id }, versions, newest, last }) => {
  const [t, catalog] = [useWords(), useCatalogWords()]
  const rows = versions.map((each, index) => [
    <span class="unbroken">
      <a href={withQuery(`/resources/${id}`, { version: each.version })}>{catalog.version(each.version)}</a>
      {each.version === newest && <Badge tone="good">{t.newest}</Badge>}
    </span>,
    <Time value={each.createdAt} />,
    <Bytes value={each.size} />,
    <DownloadLink id={id} query={{ version: each.version }}>
      {each.format}
    </DownloadLink>,
    ...(last ? [last[1](each, index)] : []),
  ])
  const columns = [t.version, t.added, { label: catalog.size, numeric: true }, catalog.download]
  return (
    <Table label={t.versions} columns={last ? [...columns, { label: last[0], numeric: true }] : columns} rows={rows} />
  )
}

export async function versionsPage(c: Exchange, file: OpenFile): Promise<Child> {
  const t = useWords(c)
  const { id, table } = file.at
  const { page, offset, limit } = pageWindow(c, 20)
  // One more, for the last on the page to be compared with.
  const { items, total } = await invoke('listVersions', { id, offset, limit: limit + 1 }, c.var.context)
  const compare = ({ version: to }: Version, index: number): Child => {
    const from = items[index + 1]?.version
    return (
      from && (
        <a
          href={`${withQuery(`/resources/${id}/versions`, { from, to, table, page: page > 1 ? page : null })}#changes`}
          rel="nofollow"
        >
          {t.compare(from)}
        </a>
      )
    )
  }
  const asked = queryOf(c, diffVersionsQuery, { offset: 0, limit: 50 })
  const diff = asked.from && (await attempt(() => invoke('diffVersions', { ...asked, id, table }, c.var.context)))
  const isComparable = file.schema && total > 1
  return (
    <FileFrame file={file}>
      {isComparable && <Sheets schema={file.schema} />}
      <VersionTable
        file={file.at}
        versions={items.slice(0, limit)}
        newest={file.resource.source.currentVersion}
        last={isComparable ? [t.changes, compare] : undefined}
      />
      <Paging page={page} pageSize={limit} total={total} />
      {isRefusal(diff) ? <Refusal problem={diff} /> : !!diff && <Changes diff={diff} />}
    </FileFrame>
  )
}
