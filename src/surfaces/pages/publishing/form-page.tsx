import type { Hono } from 'hono'
import type { Child, FC, PropsWithChildren } from 'hono/jsx'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import type { ZodType } from 'zod'
import { type ApiProblemError, BadRequest } from '../../../../generated/problems.ts'
import { type BodyLimits, readBody } from '../../../http/body.ts'
import type { Env, Exchange } from '../../../http/env.ts'
import { invalid, setProblemHeaders } from '../../../http/problems.ts'
import { attempt, isRefusal } from '../catalog/asking.tsx'
import { Hidden } from '../components/index.ts'
import { withQuery } from '../paths.ts'
import { useVisit } from '../render/tree.ts'
import { redirect, show } from '../reply.ts'
import { requireOwnPage } from './sign-in/session-cookie.ts'

/** A form has room for the longest description, percent-encoded. */
export const bodyLimits = (c: Exchange): BodyLimits => ({ bytes: 2 ** 20, seconds: c.var.pageOptions.bodySeconds })

/** The fields of a form as it was sent. One that was not sent is empty. */
export class Fields {
  readonly #fields: URLSearchParams

  constructor(body: string) {
    if (/%00|\0/.test(body)) throw new BadRequest('A field holds a NUL.')
    this.#fields = new URLSearchParams(body)
  }

  exact = (name: string): string => this.#fields.get(name) ?? ''
  text = (name: string): string => this.exact(name).replaceAll('\r\n', '\n').trim()
  all = (name: string): string[] => this.#fields.getAll(name)
  /** After a 412 has told the editor of the other change, their next try may replace it. */
  forgetETag = (): void => this.#fields.delete('etag')
  byName(): Record<string, string[]> {
    const values: Record<string, string[]> = Object.create(null)
    for (const [name, value] of this.#fields) {
      values[name] ??= []
      values[name].push(value)
    }
    return values
  }
  has = (name: string): boolean => this.#fields.has(name)
}

/** What became of a form, for the page that shows it. */
export interface Sent {
  problem?: ApiProblemError
  /** The form that was refused, so that nothing has to be typed again. */
  fields?: Fields
  /** What is shown this once, such as a new token. */
  secret?: Child
}

export interface FormPage {
  view(c: Exchange, sent: Sent): Promise<Child | Response>
  /** By the form's `do` field. Each gives the path to go to next, or a secret. With neither, the page says "Saved". */
  actions: Record<string, (c: Exchange, fields: Fields) => Promise<unknown>>
}

export class Next {
  readonly path: string | undefined
  readonly secret: Child

  constructor({ path, secret }: { path?: string; secret?: Child }) {
    this.path = path
    this.secret = secret
  }
}

/** Serves a page whose forms post back to it. */
export function addFormPage(app: Hono<Env>, pattern: string, { view, actions }: FormPage): void {
  async function answer(c: Exchange, sent: Sent): Promise<Response> {
    const content = await view(c, sent)
    const status = (sent.problem?.status ?? 200) as ContentfulStatusCode
    return content instanceof Response ? content : show(c, content, { status })
  }

  app.get(pattern, (c) => answer(c, {}))
  app.post(pattern, async (c) => {
    requireOwnPage(c)
    const fields = new Fields(await readBody(c, bodyLimits(c)))
    const action = Object.hasOwn(actions, fields.text('do')) && actions[fields.text('do')]
    if (!action) throw new BadRequest('This page has no such form.')
    const outcome = await attempt(() => action(c, fields))
    if (isRefusal(outcome)) {
      setProblemHeaders(c, outcome)
      if (outcome.status === 412) fields.forgetETag()
      return answer(c, { problem: outcome, fields })
    }
    const { path, secret } = outcome instanceof Next ? outcome : new Next({})
    if (secret) return answer(c, { secret })
    const { pathname, searchParams } = new URL(c.req.url)
    return redirect(c, path ?? withQuery(pathname, { saved: 1 }, searchParams))
  })
}

/** `invoke` takes its input on trust, so a form's goes through the operation's own validator. */
export function checked<Input>(validator: ZodType<Input>, input: object): Input {
  const parsed = validator.safeParse(input)
  if (!parsed.success) throw invalid('form', parsed.error)
  return parsed.data
}

/** A parameter of the route's pattern. */
export const param = (c: Exchange, name: string): string => c.req.param(name) ?? ''

/** The fields of this form, if it is the one that was refused. */
export const refused = ({ fields }: Sent, action: string): Fields | undefined =>
  fields?.text('do') === action ? fields : undefined

/** The ETag from when the editor began, which a refused form keeps. */
export const etagOf = (typed: Fields | undefined, current: string): string => typed?.text('etag') || current

interface FormProps {
  do: string
  values?: Parameters<typeof Hidden>[0]['values']
  class?: string
  /** A question to ask before it is sent. */
  'data-confirm'?: string
  /** The page that takes it, if that is another. */
  to?: string
}

export const Form: FC<PropsWithChildren<FormProps>> = ({ do: action, values, to, children, ...attributes }) => {
  const { path, query } = useVisit()
  return (
    <form method="post" action={to ?? withQuery(path, { saved: null }, query)} {...attributes}>
      {children}
      <Hidden values={{ do: action, ...values }} />
    </form>
  )
}

/** A form that is one button. */
export const Action: FC<PropsWithChildren<FormProps>> = ({ class: look = 'small', children, ...form }) => (
  <Form {...form}>
    <button type="submit" class={look}>
      {children}
    </button>
  </Form>
)
