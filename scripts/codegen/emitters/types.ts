import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript'
import type { Contract } from '../contract.ts'
import { lines } from './source.ts'

export async function emitOpenApiTypes({ bundle }: Contract): Promise<string> {
  const spec = structuredClone(bundle) as unknown as OpenAPI3
  return astToString(await openapiTS(spec, { defaultNonNullable: false, emptyObjectsUnknown: true, silent: true }))
}

export function emitTypes({ bundle }: Contract): string {
  return `import type { components } from './openapi.ts'

${lines(Object.keys(bundle.components.schemas), (name) => `export type ${name} = components['schemas']['${name}']`)}
`
}
