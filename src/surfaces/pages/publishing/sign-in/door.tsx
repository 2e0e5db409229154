import type { MiddlewareHandler } from 'hono'
import { Unauthorized } from '../../../../../generated/problems.ts'
import { readBody } from '../../../../http/body.ts'
import type { Env, Exchange } from '../../../../http/env.ts'
import { Notice, Page } from '../../components/index.ts'
import { withQuery } from '../../paths.ts'
import { redirect, show } from '../../reply.ts'
import { defineWords } from '../../words.ts'
import { Action, bodyLimits, Fields } from '../form-page.tsx'
import { isSignedIn, requireOwnPage } from './session-cookie.ts'

const useWords = defineWords({
  en: {
    title: 'You have been signed out',
    kept: 'Nothing was saved yet, but this page keeps what you typed.',
    signIn: 'Sign in, in a new tab',
    again: 'Then send it again',
    upload: 'You have been signed out. Sign in, and send the file again.',
  },
  ja: {
    title: 'ログアウトされています',
    kept: 'まだ保存されていませんが、入力した内容はこのページに残っています。',
    signIn: '新しいタブでログインする',
    again: 'ログイン後にもう一度送信',
    upload: 'ログアウトされています。ログインしてから、もう一度ファイルを送ってください。',
  },
})

/** Forms that hold nothing worth keeping, or that hold a password. */
const NOT_KEPT = ['signOut', 'password']

const toSignIn = (c: Exchange): Response =>
  redirect(c, withQuery('/sign-in', { next: c.req.path === '/publish' ? null : c.req.path }))

async function keepEdit(c: Exchange): Promise<Response> {
  requireOwnPage(c)
  const t = useWords(c)
  if (c.req.header('Content-Type') === 'application/octet-stream')
    return Response.json(new Unauthorized(t.upload), { status: 401 })
  const fields = new Fields(await readBody(c, bodyLimits(c)))
  if (NOT_KEPT.includes(fields.text('do'))) return toSignIn(c)
  return show(
    c,
    <Page title={t.title} layout="narrow" noindex>
      <Notice tone="warning">{t.kept}</Notice>
      <p>
        <a href="/sign-in" target="_blank" rel="noopener">
          {t.signIn}
        </a>
      </p>
      <Action do={fields.text('do')} values={fields.byName()} class="primary">
        {t.again}
      </Action>
    </Page>,
    { status: 401 },
  )
}

/** Lets in those who are signed in. One whose session ended while they typed loses nothing. */
export const door: MiddlewareHandler<Env> = async (c, next) => {
  if (isSignedIn(c)) return next()
  return c.req.method === 'POST' ? keepEdit(c) : toSignIn(c)
}
