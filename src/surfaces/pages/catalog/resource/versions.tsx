import type { Child } from 'hono/jsx'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'
import { Badge, Bytes, Paging, Table, Time } from '../../components/index.ts'
import { withQuery } from '../../paths.ts'
import { defineWords } from '../../words.ts'
import { pageWindow } from '../asking.tsx'
import { useCatalogWords } from '../words.ts'
import { DownloadLink } from './files.tsx'
import { FileFrame } from './frame.tsx'
import type { OpenFile } from './open-file.ts'

const useWords = defineWords({
  en: { versions: 'Versions', version: 'Version', added: 'Added', newest: 'Newest', file: 'File' },
  ja: { versions: '版の履歴', version: '版', added: '登録日', newest: '最新', file: 'ファイル' },
})

export async function versionsPage(c: Exchange, file: OpenFile): Promise<Child> {
  const [t, catalog] = [useWords(c), useCatalogWords(c)]
  const { id, source } = file.resource
  const window = pageWindow(c, 20)
  const { items, total } = await invoke('listVersions', { id, ...window }, c.var.context)
  const rows = items.map(({ version, createdAt, size, format }) => [
    <>
      <a href={withQuery(`/resources/${id}`, { version })}>{catalog.version(version)}</a>
      {version === source.currentVersion && <Badge tone="good">{t.newest}</Badge>}
    </>,
    <Time value={createdAt} />,
    <Bytes value={size} />,
    <DownloadLink id={id} query={{ version }}>
      {format}
    </DownloadLink>,
  ])
  return (
    <FileFrame file={file}>
      <Table
        label={t.versions}
        columns={[t.version, t.added, { label: catalog.size, numeric: true }, catalog.download]}
        rows={rows}
      />
      <Paging page={window.page} pageSize={window.limit} total={total} />
    </FileFrame>
  )
}
