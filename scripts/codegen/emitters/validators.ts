import type { Contract } from '../contract.ts'
import type { Operation, Place } from '../operations.ts'
import { lines } from './source.ts'
import { fieldsSource } from './zod.ts'

const SUFFIXES: Record<Place, string> = { path: 'Path', query: 'Query', body: 'Body' }

/** The places where an operation takes input, each with the name of its validator. */
export function validatorsOf({ id, fields }: Operation): { place: Place; name: string }[] {
  return [...new Set(fields.map((field) => field.place))].map((place) => ({ place, name: id + SUFFIXES[place] }))
}

export function emitValidators({ operations }: Contract): string {
  const validators = operations.flatMap((operation) =>
    validatorsOf(operation).map(({ place, name }) => {
      const fields = operation.fields.filter((field) => field.place === place)
      return `export const ${name} = ${fieldsSource(fields, { asText: place !== 'body' })}\n`
    }),
  )
  return `import { z } from 'zod'
import * as text from './runtime/text-input.ts'

${lines(validators, String)}`
}
