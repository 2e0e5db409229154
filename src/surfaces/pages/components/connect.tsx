import type { FC } from 'hono/jsx'
import { inRegistry } from '../paths.ts'
import { useVisit } from '../render/tree.ts'
import { List, Section } from './content.tsx'
import { useWords } from './words.ts'

/** Text to paste elsewhere, with a button that copies it. */
export const Copyable: FC<{ label: string; text: string; button?: string }> = ({ label, text, button }) => {
  const t = useWords()
  return (
    <figure class="copyable">
      <figcaption>
        <span>{label}</span>
        <button type="button" class="small needs-script" data-copied={t.copied} aria-live="polite">
          {button ?? t.copy}
        </button>
      </figcaption>
      <pre>
        <code>{text}</code>
      </pre>
    </figure>
  )
}

/** The registry's pages give its own server, and the others the one with every tool. */
export const ConnectAgent: FC = () => {
  const t = useWords()
  const { baseUrl, path } = useVisit()
  const forAll = `${baseUrl}/mcp`
  const url = inRegistry(path) ? `${baseUrl}/japan/mcp` : forAll
  const configuration = JSON.stringify({ mcpServers: { daicho: { url } } }, null, 2)
  return (
    <details class="disclosure">
      <summary>{t.connect}</summary>
      <Copyable label={t.serverUrl} text={url} button={t.copyUrl} />
      <Copyable label={t.configuration} text={configuration} button={t.copyJson} />
      <p class="details">{t.clientsDiffer}</p>
      {url !== forAll && (
        <p class="details">
          {t.withDatasets} <code>{forAll}</code>
        </p>
      )}
    </details>
  )
}

/** `json` is the path of the page's facts in the REST API. */
export const BuildWithData: FC<{ json?: string }> = ({ json }) => {
  const t = useWords()
  return (
    <Section title={t.buildWith} id="build" panel>
      <p class="details">{t.buildWithLead}</p>
      <List
        items={[
          json && <a href={json}>{t.asJson}</a>,
          <a href="/docs">{t.apiReference}</a>,
          <a href="/llms.txt">{t.agentGuide}</a>,
        ]}
      />
      <ConnectAgent />
    </Section>
  )
}
