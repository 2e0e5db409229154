import { z } from 'zod'
import { list } from './setting-kinds.ts'

export const fetchSettings = z.object({
  allowHosts: list
    .default([])
    .describe(
      'Hosts that may be fetched from though their addresses are private, as HOST or HOST:PORT, separated by commas.',
    ),
  fetchPauseMs: z.coerce
    .number()
    .int()
    .min(0)
    .max(10_000)
    .default(200)
    .describe('The least time between two requests to one host.'),
})
