import type { Contract } from '../contract.ts'
import type { Operation } from '../operations.ts'
import { docComment, lines, literal } from './source.ts'
import { validatorsOf } from './validators.ts'

export const jsonResultType = ({ id, result }: Operation): string =>
  `operations['${id}']['responses'][${result.status}]['content']['application/json']`

/** The type of all of an operation's input, given those of its checked parts and of a file. */
export function joinedInput({ fields }: Operation, checked: string[], fileType: string): string {
  const others = fields.flatMap(({ name, place }) =>
    place === 'header' ? `{ ${name}?: string }` : place === 'file' ? `{ ${name}: ${fileType} }` : [],
  )
  return [...checked, ...others].join(' & ') || 'Record<string, never>'
}

function inputType(operation: Operation): string {
  const parts = validatorsOf(operation).map(({ name }) => `z.output<typeof validators.${name}>`)
  return joinedInput(operation, parts, 'Upload')
}

function outputType(operation: Operation): string {
  const { result } = operation
  if (result.kind === 'json') return jsonResultType(operation)
  if (result.kind === 'none') return 'void'
  const declared = result.headers.filter(({ name }) => name !== 'Content-Type')
  const headers = [{ name: 'Content-Type', required: true }, ...declared]
  return `Download<{ ${headers.map(({ name, required }) => `${literal(name)}${required ? '' : '?'}: string`).join('; ')} }>`
}

export function emitOperations({ operations }: Contract): string {
  return `import type { z } from 'zod'
import type { operations } from './openapi.ts'
import type { Download } from './runtime/download.ts'
import type { Upload } from './runtime/upload.ts'
import type * as validators from './validators.ts'

/** Each operation's parameters and body in one object, checked and with defaults filled in. */
export interface Inputs {
${lines(operations, (operation) => `  ${operation.id}: ${inputType(operation)}`)}
}

export interface Outputs {
${lines(operations, (operation) => `  ${operation.id}: ${outputType(operation)}`)}
}

export type OperationId = keyof Inputs

export type QueryFunction<Id extends OperationId, Context> = (input: Inputs[Id], context: Context) => Promise<Outputs[Id]>

/** The functions to write by hand. */
export interface Operations<Context> {
${lines(operations, ({ id, summary }) => `  ${docComment(summary)}\n  ${id}: QueryFunction<'${id}', Context>`)}
}

export type Invoke<Context> = <Id extends OperationId>(id: Id, input: Inputs[Id], context: Context) => Promise<Outputs[Id]>
`
}
