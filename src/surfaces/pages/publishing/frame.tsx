import type { FC, PropsWithChildren } from 'hono/jsx'
import type { ManagedDataset } from '../../../../generated/types.ts'
import { Refusal } from '../catalog/asking.tsx'
import { useCatalogWords } from '../catalog/words.ts'
import { Badge, Input, type Link, Notice, Page, type PageProps, Tabs } from '../components/index.ts'
import { useVisit } from '../render/tree.ts'
import { Action, type Sent } from './form-page.tsx'
import { usePublishingWords } from './words.ts'

const Outcome: FC<Sent> = ({ problem, secret }) => {
  const t = usePublishingWords()
  if (problem)
    return problem.status === 412 ? <Notice tone="danger">{t.changedMeanwhile}</Notice> : <Refusal problem={problem} />
  if (secret)
    return (
      <div class="panel secret" role="status">
        {secret}
      </div>
    )
  return useVisit().query.has('saved') ? (
    <div role="status">
      <Notice tone="good">{t.saved}</Notice>
    </div>
  ) : null
}

/** A page for one who is signed in. */
export const Desk: FC<PageProps & { sent: Sent; tabs?: Link[] }> = ({ sent, crumbs, tabs, children, ...page }) => {
  const t = usePublishingWords()
  return (
    <Page
      {...page}
      crumbs={crumbs && [{ label: t.publishing, href: '/publish' }, ...crumbs]}
      assets={['catalog.css', 'publishing.css', 'publishing.js']}
      noindex
    >
      {tabs && <Tabs label={t.publishing} links={tabs} />}
      <Outcome {...sent} />
      {children}
    </Page>
  )
}

export const TopDesk: FC<PropsWithChildren<{ sent: Sent }>> = (props) => {
  const [t, catalog] = [usePublishingWords(), useCatalogWords()]
  const tabs = [
    { label: catalog.datasets, href: '/publish' },
    { label: catalog.organizations, href: '/publish/organizations' },
    { label: t.account, href: '/publish/account' },
  ]
  const signOut = (
    <Action do="signOut" to="/publish/account" class="">
      {t.signOut}
    </Action>
  )
  return <Desk title={t.publishing} lead={t.signedIn(useVisit().user ?? '')} actions={signOut} tabs={tabs} {...props} />
}

/** A private dataset is never called published, since that would suggest that the public sees it. */
export const StateBadges: FC<Pick<ManagedDataset, 'state' | 'private'>> = ({ state, private: isPrivate }) => (
  <>
    {!(isPrivate && state === 'published') && (
      <Badge tone={({ draft: undefined, published: 'good', deleted: 'danger' } as const)[state]}>
        {usePublishingWords().states[state]}
      </Badge>
    )}
    {isPrivate && <Badge tone="warning">{useCatalogWords().private}</Badge>}
  </>
)

export const SlugInput: FC<{ value?: string; required?: boolean }> = (attributes) => {
  const t = usePublishingWords()
  const hint = attributes.required ? t.slugHint : `${t.optional} · ${t.slugHint}`
  return (
    <Input
      label={t.slug}
      hint={hint}
      name="name"
      pattern="[a-z0-9][a-z0-9_\-]*"
      maxlength={100}
      autocapitalize="off"
      {...attributes}
    />
  )
}
