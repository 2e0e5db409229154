import type { HttpBindings } from '@hono/node-server'
import type { Context as HonoContext } from 'hono'
import type { Context } from '../context/context.ts'

export interface Env {
  /** Absent when the app is called in process. */
  Bindings: Partial<HttpBindings>
  Variables: { context: Context }
}

/** One request, and the reply in the making. */
export type Exchange = HonoContext<Env>
