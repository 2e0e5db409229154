import type { FC } from 'hono/jsx'
import { BadRequest } from '../../../../../generated/problems.ts'
import { acceptInvitation, invitedUser } from '../../../../catalog/sign-in/invitations.ts'
import { PASSWORD_LENGTH } from '../../../../catalog/sign-in/passwords.ts'
import { type Credentials, signIn } from '../../../../catalog/sign-in/sessions.ts'
import type { Exchange } from '../../../../http/env.ts'
import { addressOf } from '../../../../http/rate-limits.ts'
import { attempt, isRefusal, Refusal } from '../../catalog/asking.tsx'
import { Input, Notice, Page } from '../../components/index.ts'
import { redirect, show } from '../../reply.ts'
import { counted, defineWords } from '../../words.ts'
import { type Fields, Form, type FormPage, Next } from '../form-page.tsx'
import { isSignedIn, keepSession } from './session-cookie.ts'

const useWords = defineWords({
  en: {
    signIn: 'Sign in',
    lead: 'For those who publish here. Reading needs no account.',
    user: 'User name',
    password: 'Password',
    wrong: 'The name or the password is wrong.',
    wait: (minutes: number): string => `Too many wrong passwords. Try again in ${counted(minutes, 'minute')}.`,
    help: 'No account, or forgot your password? An administrator of this site can give you a link to set one.',
    set: 'Set your password',
    newPassword: 'New password',
    least: `at least ${PASSWORD_LENGTH.least} characters`,
    again: 'New password again',
    differ: 'The two passwords differ.',
    spent: 'This link has been used or has expired. Ask an administrator for a new one.',
  },
  ja: {
    signIn: 'ログイン',
    lead: 'データを公開する担当者向けです。閲覧にアカウントは要りません。',
    user: 'ユーザー名',
    password: 'パスワード',
    wrong: 'ユーザー名またはパスワードが違います。',
    wait: (minutes) => `パスワードの誤りが続いたため、受付を止めています。${minutes} 分後にお試しください。`,
    help: 'アカウントがない場合やパスワードを忘れた場合は、サイトの管理者から設定用のリンクを受け取ってください。',
    set: 'パスワードを設定',
    newPassword: '新しいパスワード',
    least: `${PASSWORD_LENGTH.least} 文字以上`,
    again: '新しいパスワード（確認）',
    differ: '2 つのパスワードが一致しません。',
    spent: 'このリンクは使用済みか、期限が切れています。管理者に新しいリンクを依頼してください。',
  },
})

/** Only a publishing page, so that a link cannot send one who has just signed in to another site. */
const destination = (c: Exchange): string => /^\/publish\/[\w/-]+$/.exec(c.req.query('next') ?? '')?.[0] ?? '/publish'

export const credentials = (c: Exchange, user: string, fields: Fields): Credentials => ({
  user,
  password: fields.exact('password'),
  address: addressOf(c, c.var.pageOptions.trustProxy),
})

export const signInPage: FormPage = {
  async view(c, { problem, fields }) {
    if (isSignedIn(c) && !problem) return redirect(c, destination(c))
    const t = useWords(c)
    const complaint =
      problem && { 401: t.wrong, 429: t.wait(Math.ceil((problem.retryAfter ?? 0) / 60)) }[problem.status]
    return (
      <Page title={t.signIn} lead={t.lead} layout="narrow" noindex>
        {problem && <Notice tone="danger">{complaint ?? problem.detail}</Notice>}
        <Form do="signIn" class="panel">
          <Input
            label={t.user}
            name="user"
            value={fields?.text('user')}
            autocomplete="username"
            autocapitalize="off"
            required
          />
          <Input label={t.password} name="password" type="password" autocomplete="current-password" required />
          <button type="submit" class="primary">
            {t.signIn}
          </button>
        </Form>
        <p class="details">{t.help}</p>
      </Page>
    )
  },
  actions: {
    async signIn(c, fields) {
      keepSession(c, await signIn(c.var.context, credentials(c, fields.text('user'), fields)))
      return new Next({ path: destination(c) })
    },
  },
}

export const NewPassword: FC = () => {
  const t = useWords()
  const attributes = {
    type: 'password',
    autocomplete: 'new-password',
    minlength: PASSWORD_LENGTH.least,
    required: true,
  } as const
  return (
    <>
      <Input label={t.newPassword} hint={t.least} name="new" {...attributes} />
      <Input label={t.again} name="again" {...attributes} />
    </>
  )
}

export function newPasswordOf(c: Exchange, fields: Fields): string {
  if (fields.exact('new') !== fields.exact('again')) throw new BadRequest(useWords(c).differ)
  return fields.exact('new')
}

export const setPasswordPage: FormPage = {
  async view(c, { problem }) {
    const t = useWords(c)
    const user = await attempt(() => invitedUser(c.var.context, c.req.query('code') ?? ''))
    const page = { title: t.set, layout: 'narrow', noindex: true } as const
    if (isRefusal(user))
      return show(
        c,
        <Page {...page}>
          <Notice tone="warning">{t.spent}</Notice>
        </Page>,
        { status: 404 },
      )
    return (
      <Page {...page}>
        {problem && <Refusal problem={problem} />}
        <Form do="set" class="panel">
          <Input label={t.user} value={user.name} autocomplete="username" readonly />
          <NewPassword />
          <button type="submit" class="primary">
            {t.set}
          </button>
        </Form>
      </Page>
    )
  },
  actions: {
    async set(c, fields) {
      keepSession(c, await acceptInvitation(c.var.context, c.req.query('code') ?? '', newPasswordOf(c, fields)))
      return new Next({ path: '/publish' })
    },
  },
}
