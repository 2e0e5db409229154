import { type Bundle, bundleSpec } from './bundle.ts'
import { type McpServer, readManifest } from './manifest.ts'
import { type Operation, type Problem, readOperations, readProblems } from './operations.ts'
import { readTools, type Tool } from './tools.ts'

/** The whole contract as plain data, which the emitters print. */
export interface Contract {
  bundle: Bundle
  operations: Operation[]
  problems: Problem[]
  servers: McpServer[]
  tools: Tool[]
}

export function readContract(specFolder: string): Contract {
  const bundle = bundleSpec(specFolder)
  const manifest = readManifest(specFolder)
  const operations = readOperations(bundle)
  return {
    bundle,
    operations,
    problems: readProblems(bundle),
    servers: manifest.servers,
    tools: readTools(manifest, operations),
  }
}
