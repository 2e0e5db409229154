import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, extname, join, posix, sep } from 'node:path'
import { type Contract, readContract } from './contract.ts'
import { emitClient } from './emitters/client.ts'
import { emitOperations } from './emitters/operations.ts'
import { emitProblems } from './emitters/problems.ts'
import { emitMcpReference, emitRestReference, emitSchemaReference } from './emitters/reference.ts'
import { emitRoutes } from './emitters/routes.ts'
import { emitToolDefinitions, emitTools } from './emitters/tools.ts'
import { emitOpenApiTypes, emitTypes } from './emitters/types.ts'
import { emitValidators } from './emitters/validators.ts'

type Emitter = (contract: Contract) => string | Promise<string>

const RUNTIME = join(import.meta.dirname, 'runtime')
const OUTPUT_FOLDERS = ['generated', 'docs/reference']
const NOTICE = 'Written by `npm run generate` from spec/. Do not edit.'
const BANNERS: Record<string, string> = { '.ts': `// ${NOTICE}\n`, '.md': `<!-- ${NOTICE} -->\n\n` }

const emitters: Record<string, Emitter> = {
  'generated/openapi.json': ({ bundle }) => `${JSON.stringify(bundle, null, 2)}\n`,
  'generated/openapi.ts': emitOpenApiTypes,
  'generated/types.ts': emitTypes,
  'generated/problems.ts': emitProblems,
  'generated/validators.ts': emitValidators,
  'generated/operations.ts': emitOperations,
  'generated/routes.ts': emitRoutes,
  'generated/tool-definitions.json': emitToolDefinitions,
  'generated/tools.ts': emitTools,
  'generated/client.ts': emitClient,
  'docs/reference/rest.md': emitRestReference,
  'docs/reference/mcp.md': emitMcpReference,
  'docs/reference/schemas.md': emitSchemaReference,
  ...Object.fromEntries(
    readdirSync(RUNTIME).map((file) => [`generated/runtime/${file}`, () => readFileSync(join(RUNTIME, file), 'utf8')]),
  ),
}

function filesOnDisk(root: string): string[] {
  return OUTPUT_FOLDERS.filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
        posix.join(folder, ...file.split(sep)),
      ),
    )
    .filter((file) => statSync(join(root, file)).isFile())
}

/** Brings the output under `root` in line with its `spec/`, or with `check` only looks. Returns the files that differed. */
export async function generate(root: string, { check = false } = {}): Promise<string[]> {
  const contract = readContract(join(root, 'spec'))
  const changed = new Map<string, string>()
  for (const [file, emit] of Object.entries(emitters)) {
    const text = (BANNERS[extname(file)] ?? '') + (await emit(contract))
    const path = join(root, file)
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) changed.set(file, text)
  }
  const strays = filesOnDisk(root).filter((file) => !emitters[file])
  if (!check) {
    for (const file of strays) rmSync(join(root, file))
    for (const [file, text] of changed) {
      mkdirSync(dirname(join(root, file)), { recursive: true })
      writeFileSync(join(root, file), text)
    }
  }
  return [...changed.keys(), ...strays]
}
