import type { Child, FC } from 'hono/jsx'
import { assetPath } from '../assets/files.ts'
import { rootOf, twinOf, withQuery } from '../paths.ts'
import { useVisit } from '../render/tree.ts'
import { LANGUAGES } from '../visit.ts'
import { useWords } from './words.ts'

export interface Link {
  label: string
  href: string
}

export interface PageProps {
  title: string
  /** For search engines and previews of links. */
  description?: string | null
  /** The pages above this one, from the top down, without the home page. */
  crumbs?: Link[]
  /** Under the title. */
  lead?: Child
  /** Beside the title. */
  actions?: Child
  /** `hero` centres the title, `wide` takes the whole window, `narrow` suits one form. */
  layout?: 'hero' | 'wide' | 'narrow'
  /** More scripts and styles, such as `map.js` and `map.css`. */
  assets?: string[]
  /** The path of the same facts in the REST API. */
  json?: string
  /** A schema.org thing, without `@context`. */
  jsonLd?: object
  /** The query parameters that make this another page, and so stay in its canonical URL. `page` always does. */
  canonicalQuery?: string[]
  noindex?: boolean
  children?: Child
}

const Head: FC<PageProps> = ({ title, description, assets = [], json, jsonLd, canonicalQuery = [], noindex }) => {
  const { options, baseUrl, path, query, user } = useVisit()
  const kept = new URLSearchParams(
    [...query].filter(([name, value]) => (name === 'page' ? value !== '1' : canonicalQuery.includes(name))),
  )
  const own = (lang?: string): string => withQuery(path, { lang }, kept)
  const here = own(LANGUAGES.find((language) => language === query.get('lang')))
  const summary = description?.replace(/\s+/g, ' ').match(/^.{1,300}/u)?.[0]
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title === options.siteName ? title : `${title} · ${options.siteName}`}</title>
      {summary && <meta name="description" content={summary} />}
      <meta property="og:title" content={title} />
      <meta property="og:site_name" content={options.siteName} />
      <link rel="icon" href={assetPath('icon.svg')} type="image/svg+xml" />
      {[...assets.filter((name) => name.endsWith('.css')), 'site.css'].map((name) => (
        <link rel="stylesheet" href={assetPath(name)} />
      ))}
      {['site.js', ...assets.filter((name) => name.endsWith('.js'))].map((name) => (
        <script type="module" src={assetPath(name)} />
      ))}
      {noindex ? (
        <meta name="robots" content="noindex" />
      ) : (
        <>
          <link rel="canonical" href={baseUrl + here} />
          {[...LANGUAGES, undefined].map((language) => (
            <link rel="alternate" hreflang={language ?? 'x-default'} href={baseUrl + own(language)} />
          ))}
          <link rel="alternate" type="text/markdown" href={baseUrl + twinOf(here)} />
        </>
      )}
      {json && <link rel="alternate" type="application/json" href={baseUrl + json} />}
      {jsonLd && !noindex && !user && (
        <script type="application/ld+json">{JSON.stringify({ '@context': 'https://schema.org', ...jsonLd })}</script>
      )}
    </head>
  )
}

const Masthead: FC = () => {
  const t = useWords()
  const { options, path, query, language, user, hasBuildings } = useVisit()
  const [other, otherName] = language === 'en' ? ['ja', '日本語'] : ['en', 'English']
  const at = (pattern: RegExp): 'true' | undefined => (pattern.test(path) ? 'true' : undefined)
  return (
    <header class="masthead" data-markdown="skip">
      <a class="brand" href="/">
        <img src={assetPath('icon.svg')} alt="" width="28" height="28" />
        {options.siteName}
      </a>
      <nav aria-label={t.sections}>
        <a href="/datasets" aria-current={at(/^\/(datasets|resources|organizations|groups|tags)/)}>
          {t.datasets}
        </a>
        {hasBuildings && (
          <a href="/japan" aria-current={at(/^\/japan/)}>
            {t.buildings}
          </a>
        )}
        <a href="/docs">{t.api}</a>
      </nav>
      <div class="account">
        <a href={withQuery(path, { lang: other }, query)} lang={other} hreflang={other}>
          {otherName}
        </a>
        {user ? <a href="/publish">{t.publish}</a> : <a href="/sign-in">{t.signIn}</a>}
      </div>
    </header>
  )
}

const Footer: FC<PageProps> = ({ json, noindex }) => {
  const t = useWords()
  const { path, query } = useVisit()
  return (
    <footer class="footer" data-markdown="skip">
      <ul class="inline">
        {!noindex && (
          <li>
            <a href={twinOf(withQuery(path, {}, query))}>{t.asMarkdown}</a>
          </li>
        )}
        {json && (
          <li>
            <a href={json}>{t.asJson}</a>
          </li>
        )}
        <li>
          <a href="/llms.txt">{t.agentGuide}</a>
        </li>
        <li>
          <a href="/docs">{t.apiReference}</a>
        </li>
      </ul>
      <p>{t.poweredBy}</p>
    </footer>
  )
}

/** The frame of every page. */
export const Page: FC<PageProps> = (props) => {
  const t = useWords()
  const { language, baseUrl } = useVisit()
  const { title, crumbs, lead, actions, layout, children } = props
  return (
    <html lang={language} data-root={rootOf(baseUrl)}>
      <Head {...props} />
      <body class={layout}>
        <a class="skip" href="#content" data-markdown="skip">
          {t.skip}
        </a>
        <Masthead />
        <main id="content">
          <header class="heading">
            <h1>{title}</h1>
            {crumbs && (
              <nav class="crumbs" aria-label={t.breadcrumbs}>
                <a href="/">{t.home}</a>
                {crumbs.map(({ label, href }) => [<span aria-hidden="true"> / </span>, <a href={href}>{label}</a>])}
              </nav>
            )}
            {lead && <div class="lead">{lead}</div>}
            {actions && <div class="actions">{actions}</div>}
          </header>
          {children}
        </main>
        <Footer {...props} />
      </body>
    </html>
  )
}
