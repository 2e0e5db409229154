import type { Contract } from '../contract.ts'
import type { Problem } from '../operations.ts'
import { docComment, lines } from './source.ts'

const problemClass = ({ name, status, title, code, description }: Problem): string => `${docComment(description)}
export class ${name} extends ApiProblemError {
  constructor(detail: string, options?: ProblemOptions) {
    super({ status: ${status}, title: '${title}', detail }, '${code}', options)
  }
}
`

export function emitProblems({ problems }: Contract): string {
  return `import { ApiProblemError, type ProblemClass, type ProblemOptions } from './runtime/problem.ts'

export { ApiProblemError }

${lines(problems, problemClass)}
export const problemClasses: Record<number, ProblemClass | undefined> = {
${lines(problems, ({ status, name }) => `  ${status}: ${name},`)}
}
`
}
