import type { FC } from 'hono/jsx'
import { z } from 'zod'
import { ApiProblemError } from '../../../../generated/problems.ts'
import type { Exchange } from '../../../http/env.ts'
import { Notice } from '../components/index.ts'
import { queryOf } from '../reply.ts'

const paged = z.object({ page: z.coerce.number().int().min(1).max(1_000_000).default(1) })

export interface PageWindow {
  page: number
  offset: number
  limit: number
}

export function pageWindow(c: Exchange, limit: number): PageWindow {
  const { page } = queryOf(c, paged)
  return { page, limit, offset: (page - 1) * limit }
}

/** Returns a refusal in place of throwing it, so that a page can show it beside what the visitor typed. */
export async function attempt<T>(work: () => Promise<T>): Promise<T | ApiProblemError> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof ApiProblemError && error.status !== 500) return error
    throw error
  }
}

export const isRefusal = (result: unknown): result is ApiProblemError => result instanceof ApiProblemError

/** The API's messages are in English, whatever the language of the page. */
export const Refusal: FC<{ problem: ApiProblemError }> = ({ problem }) => (
  <Notice tone="danger">
    <p lang="en" class="message">
      {problem.detail}
    </p>
  </Notice>
)

export const Warnings: FC<{ items: string[] }> = ({ items }) =>
  items.length === 0 ? null : (
    <Notice tone="warning">
      {items.map((warning) => (
        <p lang="en">{warning}</p>
      ))}
    </Notice>
  )
