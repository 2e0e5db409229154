import type { FC } from 'hono/jsx'
import type { Token } from '../../../../generated/types.ts'
import { createTokenBody } from '../../../../generated/validators.ts'
import { changePassword } from '../../../catalog/sign-in/sessions.ts'
import { invoke } from '../../../operations/invoke.ts'
import { pageWindow } from '../catalog/asking.tsx'
import { Copyable, Details, Empty, Input, Paging, Section, Select, Table, Time } from '../components/index.ts'
import { defineWords } from '../words.ts'
import { Action, checked, Form, type FormPage, Next } from './form-page.tsx'
import { TopDesk } from './frame.tsx'
import { credentials, NewPassword, newPasswordOf } from './sign-in/pages.tsx'
import { endSession, keepSession } from './sign-in/session-cookie.ts'
import { usePublishingWords } from './words.ts'

const useWords = defineWords({
  en: {
    tokens: 'Tokens',
    lead: 'A token lets a program or an agent do all that you can.',
    none: 'You have no tokens.',
    label: 'What it is for',
    created: 'Created',
    expires: 'Expires',
    never: 'Never',
    inDays: (days: number): string => `In ${days} days`,
    create: 'Make a token',
    revoke: 'Revoke',
    once: 'Your new token. Copy it now: it is not shown again.',
    change: 'Change password',
    current: 'Current password',
    ends: 'This signs you out everywhere else.',
  },
  ja: {
    tokens: 'トークン',
    lead: 'トークンを渡したプログラムやエージェントは、あなたと同じ操作ができます。',
    none: 'トークンはありません。',
    label: '用途',
    created: '作成日',
    expires: '有効期限',
    never: '無期限',
    inDays: (days) => `${days} 日後`,
    create: 'トークンを作成',
    revoke: '失効させる',
    once: '新しいトークンです。再表示できないため、今コピーしてください。',
    change: 'パスワードを変更',
    current: '現在のパスワード',
    ends: '変更すると、ほかの端末ではログアウトします。',
  },
})

const LIFETIMES = [30, 90, 365]

const Tokens: FC<{ tokens: Token[] }> = ({ tokens }) => {
  const t = useWords()
  const rows = tokens.map(({ id, label, createdAt, expiresAt }) => [
    <>
      {label}
      <Details items={[[t.created, ' ', <Time value={createdAt} />]]} />
    </>,
    expiresAt ? <Time value={expiresAt} /> : t.never,
    <Action do="revoke" values={{ id }} class="small danger">
      {t.revoke}
    </Action>,
  ])
  const columns = [t.label, t.expires, { label: usePublishingWords().actions, numeric: true }]
  return rows.length > 0 ? <Table label={t.tokens} columns={columns} rows={rows} /> : <Empty>{t.none}</Empty>
}

export const accountPage: FormPage = {
  async view(c, sent) {
    const t = useWords(c)
    const window = pageWindow(c, 50)
    const { items, total } = await invoke(
      'listTokens',
      { ...window, user: c.var.context.viewer.user ?? '' },
      c.var.context,
    )
    const lifetimes = LIFETIMES.map((days): [string, string] => [String(days), t.inDays(days)])
    return (
      <TopDesk sent={sent}>
        <div class="columns">
          <Section title={t.tokens}>
            <p class="details">{t.lead}</p>
            <Tokens tokens={items} />
            <Paging page={window.page} pageSize={window.limit} total={total} />
            <Form do="token" class="row">
              <Input label={t.label} name="label" maxlength={200} required />
              <Select label={t.expires} name="days" value="90" options={[...lifetimes, ['', t.never]]} />
              <button type="submit">{t.create}</button>
            </Form>
          </Section>
          <Section title={t.change} panel>
            <Form do="password">
              <Input label={t.current} name="password" type="password" autocomplete="current-password" required />
              <NewPassword />
              <p class="details">{t.ends}</p>
              <button type="submit">{t.change}</button>
            </Form>
          </Section>
        </div>
      </TopDesk>
    )
  },
  actions: {
    async token(c, fields) {
      const days = LIFETIMES.find((days) => String(days) === fields.text('days'))
      const expiresAt = days && new Date(c.var.context.now().getTime() + days * 86_400_000).toISOString()
      const { token } = await invoke(
        'createToken',
        checked(createTokenBody, { label: fields.text('label'), expiresAt }),
        c.var.context,
      )
      return new Next({ secret: <Copyable label={useWords(c).once} text={token} /> })
    },
    revoke: (c, fields) => invoke('revokeToken', { id: fields.text('id') }, c.var.context),
    async password(c, fields) {
      const { context } = c.var
      keepSession(
        c,
        await changePassword(context, credentials(c, context.viewer.user ?? '', fields), newPasswordOf(c, fields)),
      )
    },
    async signOut(c) {
      await endSession(c)
      return new Next({ path: '/sign-in' })
    },
  },
}
