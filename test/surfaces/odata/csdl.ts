import { createRequire } from 'node:module'
import Ajv from 'ajv'
import { xml2json } from 'odata-csdl'
import { expect } from 'vitest'

const schema = createRequire(import.meta.url)('odata-csdl/schemas/csdl.schema.json')
const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema)

/** The row type of a metadata document that OASIS's converter and JSON Schema both accept. */
export function acceptedRowType(xml) {
  const messages = []
  const csdl = xml2json(xml, { strict: true, messages })
  validate(csdl)
  expect([...messages, ...(validate.errors ?? [])]).toEqual([])
  const { $Kind, $Key, ...properties } = csdl.Daicho.TableRow
  return { key: $Key, properties }
}
