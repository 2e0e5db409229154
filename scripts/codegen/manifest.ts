import { z } from 'zod'
import { readJson } from './bundle.ts'
import { pointerTo, type Schema, SpecError } from './schema.ts'

const FILE = 'mcp-tools.json'
const text = z.string().min(1)
const names = z.array(text)
const annotations = z.record(text, z.boolean())

const server = z.strictObject({ name: text, path: text, title: text, description: text, sessions: z.boolean() })

const tool = z.strictObject({
  name: text.regex(/^[a-z]\w{0,63}$/, 'use up to 64 letters, digits and underscores'),
  title: text,
  description: text,
  operationId: text,
  servers: names.min(1),
  annotations: annotations.optional(),
  /** The key under which an array result goes, since structured content must be an object. */
  wrap: text.optional(),
  omit: names.optional(),
  /** Parameters that are optional over REST and that the tool needs. */
  require: names.optional(),
  /** Other defaults, caps or descriptions, by parameter. */
  adjust: z.record(text, z.custom<Schema>()).optional(),
})

const manifest = z.strictObject({
  servers: z.array(server),
  /** What every tool has unless it says otherwise. */
  annotations,
  tools: z.array(tool),
})

export type McpServer = z.output<typeof server>
export type ManifestTool = z.output<typeof tool>
export type Manifest = z.output<typeof manifest>

/** A misspelt key is refused: passing over `omit` would hand agents a parameter that was meant to be kept from them. */
export function readManifest(specFolder: string): Manifest {
  const { data, error } = manifest.safeParse(readJson(specFolder, FILE))
  if (data) return data
  const [{ path = [], message = '' } = {}] = error.issues
  throw new SpecError(pointerTo(`${FILE}#`, ...path.map(String)), message)
}
