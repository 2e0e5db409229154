import { helpRebuild } from '../../src/registry/index.ts'
import { openDatabase } from '../../src/storage/database.ts'

// Helps with a rebuild, and is killed in the middle of writing its second area.

const db = await openDatabase(process.argv[2] ?? '')
let areas = 0
const dying = db.withPlugin({
  transformQuery({ node }) {
    const table = node.kind === 'InsertQueryNode' && node.into?.table.identifier.name
    if (table === 'registryTallies' && ++areas === 2) process.kill(process.pid, 'SIGKILL')
    return node
  },
  transformResult: async ({ result }) => result,
})
await helpRebuild(dying)
