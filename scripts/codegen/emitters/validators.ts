import type { Contract } from '../contract.ts'
import type { Operation } from '../operations.ts'
import { lines } from './source.ts'
import { fieldsSource } from './zod.ts'

const SUFFIXES = { path: 'Path', query: 'Query', body: 'Body' }

/** Headers are plain text and a file is any bytes, so they have no validator. */
export type CheckedPlace = keyof typeof SUFFIXES

/** The places where an operation takes input to check, each with the name of its validator. */
export function validatorsOf({ id, fields }: Operation): { place: CheckedPlace; name: string }[] {
  return (Object.keys(SUFFIXES) as CheckedPlace[])
    .filter((place) => fields.some((field) => field.place === place))
    .map((place) => ({ place, name: id + SUFFIXES[place] }))
}

export function emitValidators({ operations }: Contract): string {
  const validators = operations.flatMap((operation) =>
    validatorsOf(operation).map(({ place, name }) => {
      const fields = operation.fields.filter((field) => field.place === place)
      const reading = place === 'body' ? { asText: false, closed: operation.closed } : { asText: true }
      return `export const ${name} = ${fieldsSource(fields, reading)}\n`
    }),
  )
  return `import { z } from 'zod'
import * as text from './runtime/text-input.ts'

${lines(validators, String)}`
}
