import type { FC } from 'hono/jsx'
import { ConnectAgent, Copyable, Facts, Notice, Outside, Section } from '../../components/index.ts'
import { useVisit } from '../../render/tree.ts'
import { defineWords } from '../../words.ts'
import { Warnings } from '../asking.tsx'
import { LicenseOf } from '../dataset/dataset-page.tsx'
import { isPublic } from '../dataset/rights.ts'
import { useCatalogWords } from '../words.ts'
import { FileFrame, Sheets } from './frame.tsx'
import type { OpenFile } from './open-file.ts'
import { snippetsFor } from './snippets.ts'

const useWords = defineWords({
  en: {
    cite: 'Cite this version',
    citation: 'Citation',
    original: 'Published at',
    download: 'Download the file',
    query: 'Run SQL',
    read: 'Read the text',
    client: 'JavaScript and TypeScript',
    excel: 'Excel and Power BI',
    excelHow:
      'Choose Data > Get Data > From Other Sources > From OData Feed, and paste this address. A refresh reads the newest version.',
    feed: 'OData feed',
    agents: 'AI agents (MCP)',
    call: 'Tool call',
    token: 'This file is not public. Put one of your tokens in the variable DAICHO_TOKEN.',
  },
  ja: {
    cite: 'この版を引用する',
    citation: '出典の表記',
    original: '掲載元',
    download: 'ファイルをダウンロード',
    query: 'SQL を実行',
    read: '本文を読む',
    client: 'JavaScript・TypeScript',
    excel: 'Excel・Power BI',
    excelHow:
      '［データ］>［データの取得］>［その他のデータソースから］>［OData フィードから］を選び、このアドレスを貼り付けます。更新すると最新の版を読み込みます。',
    feed: 'OData フィード',
    agents: 'AI エージェント（MCP）',
    call: 'ツールの呼び出し',
    token: 'このファイルは公開されていません。環境変数 DAICHO_TOKEN にトークンを設定してください。',
  },
})

const Citation: FC<OpenFile> = ({ resource, dataset, at }) => {
  const [t, catalog] = [useWords(), useCatalogWords()]
  const parts = [
    dataset.organization?.title,
    dataset.title,
    resource.name,
    catalog.version(at.version),
    resource.updatedAt.slice(0, 10),
  ]
  return (
    <Section title={t.cite} panel>
      <Copyable label={t.citation} text={`${[...new Set(parts.filter(Boolean))].join(', ')}. ${resource.source.url}`} />
      <Facts
        items={[
          [catalog.license, <LicenseOf dataset={dataset} />],
          [t.original, resource.url && <Outside href={resource.url} />],
          ['SHA-256', <code class="hash">{resource.sha256}</code>],
        ]}
      />
    </Section>
  )
}

export const UsePage: FC<{ file: OpenFile }> = ({ file }) => {
  const t = useWords()
  const { download, curl, client, tool } = snippetsFor(file, useVisit().baseUrl)
  const odata = file.schema?.odata
  return (
    <FileFrame file={file}>
      <Sheets schema={file.schema} />
      {!isPublic(file.dataset) && <Notice>{t.token}</Notice>}
      <div class="columns">
        <div>
          {odata?.url && (
            <Section title={t.excel}>
              <p>{t.excelHow}</p>
              <Copyable label={t.feed} text={odata.url} />
              <Warnings items={odata.caution ? [odata.caution] : []} />
            </Section>
          )}
          <Section title="curl">
            <Copyable label={t.download} text={download} />
            {curl && <Copyable label={file.schema ? t.query : t.read} text={curl} />}
          </Section>
          <Section title={t.client}>
            <Copyable label="daicho/client" text={client} />
          </Section>
          <Section title={t.agents}>
            <Copyable label={t.call} text={tool} />
            <ConnectAgent />
          </Section>
        </div>
        <div>
          <Citation {...file} />
        </div>
      </div>
    </FileFrame>
  )
}
