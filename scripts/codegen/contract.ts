import { type Bundle, bundleSpec, readJson } from './bundle.ts'
import { type Operation, type Problem, readOperations, readProblems } from './operations.ts'
import { type Manifest, type McpServer, readTools, type Tool } from './tools.ts'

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
  const manifest = readJson<Manifest>(specFolder, 'mcp-tools.json')
  const operations = readOperations(bundle)
  return {
    bundle,
    operations,
    problems: readProblems(bundle),
    servers: manifest.servers,
    tools: readTools(manifest, operations),
  }
}
