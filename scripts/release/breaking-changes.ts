import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export interface BreakingChange {
  /** The REST path or the tool that it breaks. */
  subject: string
  message: string
}

interface Difference {
  path: string
  impact: string
  verdicts: { message: string }[]
  property?: string
  base?: { pointer: string }
}

type Read = (file: string) => string

const REDOCLY = createRequire(import.meta.url).resolve('@redocly/cli/bin/cli.js')
const TOOL_PATH = '/tools/call/'

/** The OpenAPI document with a path for each MCP tool, so that one comparison covers both. */
function wholeContract(read: Read): string {
  const contract = JSON.parse(read('generated/openapi.json'))
  const json = (schema: object): object => ({ content: { 'application/json': { schema } } })
  const tools: Record<string, { inputSchema: object; outputSchema: object }> = JSON.parse(
    read('generated/tool-definitions.json'),
  )
  for (const [name, { inputSchema, outputSchema }] of Object.entries(tools)) {
    const responses = { 200: { description: name, ...json(outputSchema) } }
    contract.paths[TOOL_PATH + name] = { post: { requestBody: json(inputSchema), responses } }
  }
  return JSON.stringify(contract)
}

function differences(released: Read, current: Read): Difference[] {
  const folder = mkdtempSync(join(tmpdir(), 'daicho-diff-'))
  try {
    writeFileSync(join(folder, 'released.json'), wholeContract(released))
    writeFileSync(join(folder, 'current.json'), wholeContract(current))
    const options = ['--extends=diff-recommended', '--fail-on=none', '--format=json', '--output=report.json']
    execFileSync(process.execPath, [REDOCLY, 'diff', 'released.json', 'current.json', ...options], {
      cwd: folder,
      env: { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
      stdio: 'pipe',
    })
    return JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')).changes
  } finally {
    rmSync(folder, { recursive: true })
  }
}

function subjectOf({ path, property, base }: Difference): string {
  // A renamed path is listed under its new name, and it is the old one that breaks.
  const pointer = property === 'key' && base ? base.pointer : path
  return (pointer.split('/')[2] ?? pointer).replaceAll('~1', '/').replace(TOOL_PATH, '')
}

/**
 * What would break a program written for the last release, and is not named under the changelog's "Unreleased". The
 * last release is the commit that added the newest version's heading.
 */
export function undeclaredChanges(repository: string): BreakingChange[] {
  const git = (...args: string[]): string =>
    execFileSync('git', args, { cwd: repository, encoding: 'utf8', maxBuffer: 2 ** 26 })
  const current: Read = (file) => readFileSync(join(repository, file), 'utf8')

  const [unreleased = '', heading] = current('CHANGELOG.md').split(/^(## \d.*)$/m)
  const release = heading && git('log', '-1', '--format=%H', `-S${heading}`, '--', 'CHANGELOG.md').trim()
  if (!release) throw new Error('No commit adds the newest version heading of CHANGELOG.md.')

  return differences((file) => git('show', `${release}:${file}`), current)
    .filter(({ impact }) => impact === 'major')
    .flatMap((change) => change.verdicts.map(({ message }) => ({ subject: subjectOf(change), message })))
    .filter(({ subject }) => !unreleased.includes(`\`${subject}\``))
}
