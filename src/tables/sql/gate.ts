import { openInstance } from './instance.ts'
import { Refusal } from './refusal.ts'

/** The fields that matter here, of any node in the tree that `json_serialize_sql` prints. */
interface Node {
  type?: unknown
  function_name?: string
  function?: Node
  table_name?: string
  schema_name?: string
  catalog_name?: string
  cte_map?: { map?: { key: string }[] }
}

interface Parsed {
  statements?: Node[]
  error_type?: string
  error_message?: string
  position?: string
}

/** Those that make rows from their arguments alone. */
const TABLE_FUNCTIONS = ['range', 'generate_series', 'unnest', 'json_each', 'json_tree']

/** They read settings or the system catalog, count the statements before this one, bind a second statement, log, or only wait. */
const BARRED_FUNCTIONS =
  /^(current_(setting|query|(query|connection|transaction)_id)|txid_current|getvariable|get_block_size|format_type|pg_(?!typeof$).*|json_serialize_.*|write_log|sleep_ms)$/

const ONE_SELECT = 'Only one SELECT or WITH statement can be run.'

/** DuckDB ignores the case of ASCII letters only. */
const fold = (name = ''): string => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase())

function nodesOf(root: Node): Node[] {
  const nodes = [root]
  for (const node of nodes) {
    for (const child of Object.values(node)) if (typeof child === 'object' && child) nodes.push(child)
  }
  return nodes
}

function onlyStatement(sql: string, { statements, error_type, error_message, position }: Parsed): Node {
  if (error_type === 'parser') {
    const where = position ? ` (character ${Number(position) + 1})` : ''
    throw new Refusal(`${error_message}${where}. Names go in double quotes, and text in single quotes.`)
  }
  if (!statements && /\bpivot\b/i.test(sql)) throw new Refusal(`${ONE_SELECT} A PIVOT needs ON … IN (its values).`)
  if (!statements?.[0] || statements.length > 1) throw new Refusal(ONE_SELECT)
  return statements[0]
}

function checkTree(statement: Node, tables: string[], systemViews: string[]): void {
  const nodes = nodesOf(statement)
  const ownNames = nodes.flatMap((node) => node.cte_map?.map?.map(({ key }) => key) ?? [])
  const readable = [...tables, ...ownNames].map(fold)
  const offer = `This query can read: ${tables.join(', ')}.`

  for (const node of nodes) {
    if (node.type === 'SHOW_REF') throw new Refusal(`${ONE_SELECT} The resource's schema describes its columns.`)
    if (node.type === 'BASE_TABLE') {
      const name = [node.catalog_name, node.schema_name, node.table_name].filter(Boolean).join('.')
      const qualified = name !== node.table_name
      if (qualified || !readable.includes(fold(name))) throw new Refusal(`There is no table "${name}". ${offer}`)
      // Outside the scope of a WITH clause of this name, it would mean the system's view.
      if (systemViews.includes(fold(name))) throw new Refusal(`The name "${name}" is reserved. Choose another.`)
    }
    if (node.type === 'TABLE_FUNCTION' && !TABLE_FUNCTIONS.includes(fold(node.function?.function_name))) {
      throw new Refusal(`The table function ${node.function?.function_name} is not allowed. ${offer}`)
    }
    if (BARRED_FUNCTIONS.test(fold(node.function_name))) {
      throw new Refusal(`The function ${node.function_name} is not allowed.`)
    }
  }
}

/**
 * The check that refuses all but one SELECT over the given tables and its own WITH clauses.
 * Its instance only parses, so no statement can leave anything in it.
 */
export async function openGate(): Promise<(sql: string, tables: string[]) => Promise<void>> {
  const { connection } = await openInstance()
  const parser = await connection.prepare('SELECT json_serialize_sql($1::VARCHAR)')
  // The views that DuckDB finds by their bare names, such as `duckdb_databases`.
  const views = "SELECT view_name FROM duckdb_views() WHERE schema_name <> 'information_schema' AND internal"
  const systemViews = (await connection.runAndReadAll(views)).getRows().map(String)

  return async (sql, tables) => {
    if (sql.includes('\0')) throw new Refusal('The statement holds a NUL character.')
    parser.bindVarchar(1, sql)
    const parsed = (await parser.run()).getChunk(0).getRowValues(0)
    checkTree(onlyStatement(sql, JSON.parse(String(parsed))), tables, systemViews)
  }
}
