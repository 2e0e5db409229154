import { ProcessPool } from '../../src/isolation/process-pool.ts'

const pool = new ProcessPool({ module: new URL('./tasks.ts', import.meta.url), size: 1, memoryMb: 400 })
await pool.run(process.argv[2], null, { onEvent: console.log })
