import type { FC } from 'hono/jsx'
import { Conflict } from '../../../../generated/problems.ts'
import type { Member } from '../../../../generated/types.ts'
import {
  createOrganizationBody,
  setMemberBody,
  setMemberPath,
  updateOrganizationBody,
} from '../../../../generated/validators.ts'
import { INVITATION_DAYS, invitableUsers, invitationUrl, invite } from '../../../catalog/sign-in/invitations.ts'
import type { Exchange } from '../../../http/env.ts'
import { invoke } from '../../../operations/invoke.ts'
import { pageWindow } from '../catalog/asking.tsx'
import { useCatalogWords } from '../catalog/words.ts'
import { Copyable, Empty, Input, Paging, Section, Select, Table, TextArea } from '../components/index.ts'
import { pathOf } from '../paths.ts'
import { useVisit } from '../render/tree.ts'
import { defineWords } from '../words.ts'
import { editOf } from './edits.ts'
import { Action, checked, type Fields, Form, type FormPage, Next, param, refused } from './form-page.tsx'
import { Desk, SlugInput, TopDesk } from './frame.tsx'
import { usePublishingWords } from './words.ts'

const useWords = defineWords({
  en: {
    none: 'You are in no organization yet.',
    role: 'Role',
    create: 'Make an organization',
    members: 'Members',
    noMembers: 'It has no members yet.',
    rolesHint: 'A member reads private data, an editor publishes too, and an admin also manages members.',
    user: 'User name',
    add: 'Add a member',
    taken: (user: string): string =>
      `${user} is already a user of this site. If that is the person you mean, add them again. If not, choose another name.`,
    change: 'Change',
    remove: 'Remove',
    invite: 'Make a password link',
    replaces: (user: string): string =>
      `Any password that ${user} has will stop working, and so will the tokens that they made. Go on?`,
    link: (user: string): string =>
      `Give this link to ${user}. It sets their password, once, within ${INVITATION_DAYS} days.`,
    about: 'About the organization',
  },
  ja: {
    none: '所属している組織はまだありません。',
    role: '権限',
    create: '組織を作成',
    members: 'メンバー',
    noMembers: 'メンバーはまだいません。',
    rolesHint: 'メンバーは非公開データの閲覧、編集者は加えて公開、管理者はさらにメンバーの管理ができます。',
    user: 'ユーザー名',
    add: 'メンバーを追加',
    taken: (user) =>
      `${user} はこのサイトに登録済みのユーザーです。本人であれば、もう一度追加してください。別の人であれば、別の名前にしてください。`,
    change: '変更',
    remove: '外す',
    invite: 'パスワード設定リンク',
    replaces: (user) => `${user} さんの現在のパスワードと、本人が作成したトークンは使えなくなります。続けますか？`,
    link: (user) =>
      `このリンクを ${user} さんに渡してください。${INVITATION_DAYS} 日以内に 1 回だけ、パスワードを設定できます。`,
    about: '組織の情報',
  },
})

export const organizationsPage: FormPage = {
  async view(c, sent) {
    const [t, common, catalog] = [useWords(c), usePublishingWords(c), useCatalogWords(c)]
    const { organizations, sysadmin } = await invoke('getViewer', {}, c.var.context)
    const rows = organizations.map(({ name, title, role }) => [
      <a href={(role === 'admin' ? '/publish' : '') + pathOf('organizations', name)}>{title}</a>,
      common.roles[role],
    ])
    return (
      <TopDesk sent={sent}>
        <div class="columns">
          {rows.length > 0 ? (
            <Table label={catalog.organizations} columns={[catalog.organization, t.role]} rows={rows} />
          ) : (
            <Empty>{t.none}</Empty>
          )}
          {sysadmin && (
            <Section title={t.create} panel>
              <Form do="create">
                <Input label={common.name} name="title" value={sent.fields?.text('title')} required />
                <SlugInput value={sent.fields?.text('name')} />
                <button type="submit" class="primary">
                  {t.create}
                </button>
              </Form>
            </Section>
          )}
        </div>
      </TopDesk>
    )
  },
  actions: {
    async create(c, { text }) {
      const input = checked(createOrganizationBody, { title: text('title'), name: text('name') || undefined })
      const { name } = await invoke('createOrganization', input, c.var.context)
      return new Next({ path: pathOf('publish', 'organizations', name) })
    },
  },
}

const RoleSelect: FC<{ value: string }> = ({ value }) => (
  <Select label={useWords().role} name="role" value={value} options={Object.entries(usePublishingWords().roles)} />
)

const Members: FC<{ members: Member[]; invitable: Set<string> }> = ({ members, invitable }) => {
  const t = useWords()
  const rows = members.map(({ user, role }) => [
    user,
    <Form do="member" values={{ user }} class="row in-cell">
      <RoleSelect value={role} />
      <button type="submit" class="small">
        {t.change}
      </button>
    </Form>,
    <div class="row in-cell">
      {invitable.has(user) && user !== useVisit().user && (
        <Action do="invite" values={{ user }} data-confirm={t.replaces(user)}>
          {t.invite}
        </Action>
      )}
      <Action do="remove" values={{ user }} class="small danger">
        {t.remove}
      </Action>
    </div>,
  ])
  const columns = [t.user, t.role, { label: usePublishingWords().actions, numeric: true }]
  return rows.length > 0 ? <Table label={t.members} columns={columns} rows={rows} /> : <Empty>{t.noMembers}</Empty>
}

async function setMember(c: Exchange, { text }: Fields): Promise<Member> {
  const member = checked(setMemberPath, { name: param(c, 'name'), user: text('user') })
  const body = checked(setMemberBody, { role: text('role'), allowExisting: member.user === text('known') })
  return invoke('setMember', { ...member, ...body }, c.var.context).catch((error) => {
    throw error instanceof Conflict ? new Conflict(useWords(c).taken(member.user)) : error
  })
}

export const organizationPage: FormPage = {
  async view(c, sent) {
    const [t, common] = [useWords(c), usePublishingWords(c)]
    const [name, window] = [param(c, 'name'), pageWindow(c, 100)]
    const { items, total } = await invoke('listMembers', { name, ...window }, c.var.context)
    const { title, description, etag } = await invoke('getOrganization', { name }, c.var.context)
    const { shown, values } = editOf(refused(sent, 'save'), etag, { title, description })
    const asked = sent.problem instanceof Conflict ? refused(sent, 'add') : undefined
    return (
      <Desk
        title={title}
        crumbs={[{ label: useCatalogWords(c).organizations, href: '/publish/organizations' }]}
        sent={sent}
      >
        <div class="columns">
          <Section title={t.members}>
            <p class="details">{t.rolesHint}</p>
            <Members members={items} invitable={await invitableUsers(c.var.context)} />
            <Paging page={window.page} pageSize={window.limit} total={total} />
            <Form do="add" values={{ known: asked?.text('user') }} class="row">
              <Input
                label={t.user}
                name="user"
                value={asked?.text('user')}
                maxlength={100}
                autocapitalize="off"
                autocomplete="off"
                required
              />
              <RoleSelect value={asked?.text('role') ?? 'editor'} />
              <button type="submit">{t.add}</button>
            </Form>
          </Section>
          <Section title={t.about} panel>
            <Form do="save" values={values}>
              <Input label={common.name} name="title" value={shown.text('title')} required />
              <TextArea label={common.description} name="description" rows={5} value={shown.text('description')} />
              <button type="submit">{common.save}</button>
            </Form>
          </Section>
        </div>
      </Desk>
    )
  },
  actions: {
    save: (c, { text }) => {
      const input = checked(updateOrganizationBody, { title: text('title'), description: text('description') })
      return invoke('updateOrganization', { ...input, name: param(c, 'name'), ifMatch: text('etag') }, c.var.context)
    },
    member: setMember,
    add: setMember,
    remove: (c, { text }) => invoke('removeMember', { name: param(c, 'name'), user: text('user') }, c.var.context),
    async invite(c, { text }) {
      const url = invitationUrl(c.var.context.baseUrl, await invite(c.var.context, text('user')))
      return new Next({ secret: <Copyable label={useWords(c).link(text('user'))} text={url} /> })
    },
  },
}
