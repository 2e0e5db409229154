import type { Context } from '../context/context.ts'
import { viewOf } from './search/view.ts'

/**
 * For a query that counts over the whole catalog, and depends only on its input and the viewer's rights. Its answer is
 * kept until the next write.
 */
export function remembered<Input, Result extends object>(
  name: string,
  query: (input: Input, context: Context) => Promise<Result>,
): (input: Input, context: Context) => Promise<Result> {
  return async (input, context) => {
    const view = await viewOf(context, {})
    return structuredClone(await view.remember([name, input], () => query(input, context)))
  }
}
