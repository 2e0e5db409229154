import { z } from 'zod'
import { modelSettings } from './model-settings.ts'
import { pageSettings } from './page-settings.ts'
import { count, list, toggle, webAddress } from './setting-kinds.ts'
import { storeSettings } from './store-settings.ts'

const asBrowsersSend = (origins: string[]): string[] =>
  origins.map((origin) => origin.toLowerCase().replace(/\/+$/, ''))

/** Each setting is a flag and a variable: `baseUrl` is `--base-url` and `DAICHO_BASE_URL`. */
export const agentSettings = storeSettings.extend({
  baseUrl: webAddress.optional().describe("The site's public address, for links and citations."),
  logLevel: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('How much to log on standard error.'),
  uploadBytes: count.default(2 * 2 ** 30).describe('The largest file that can be uploaded.'),
  ...modelSettings.shape,
})

export const serverSettings = agentSettings.extend({
  host: z.string().default('127.0.0.1').describe('The address to listen on.'),
  port: z.coerce.number().int().min(0).max(65535).default(3000).describe('The port to listen on; 0 picks a free one.'),
  trustProxy: toggle.default(false).describe("Take the caller's address from the last entry of X-Forwarded-For."),
  allowedOrigins: list
    .transform(asBrowsersSend)
    .default([])
    .describe('Other sites whose pages may call the MCP endpoints, separated by commas.'),
  rateLimit: z.enum(['on', 'off']).default('on').describe('Whether the four rate limits apply.'),
  catalogRateLimit: count.default(6000).describe('Catalog requests a minute, for a token or else an address.'),
  apiRateLimit: count.default(120).describe('Registry REST requests a minute, for an address.'),
  mcpRateLimit: count.default(120).describe('Registry MCP requests a minute, for an address.'),
  pageRateLimit: count.default(600).describe('Registry page requests a minute, for an address.'),
  bodyBytes: count
    .default(65_536)
    .describe('The largest MCP or JSON request body. REST takes 16 times as much with a token.'),
  bodySeconds: z.coerce.number().positive().default(10).describe('How long such a body may take to arrive.'),
  mcpConcurrency: count.default(32).describe('MCP requests in progress at once.'),
  mcpSessions: count.default(256).describe('Open sessions on /japan/mcp.'),
  mcpSessionMinutes: count.default(15).describe('How long a session lasts.'),
  ...pageSettings.shape,
})

export type AgentSettings = z.output<typeof agentSettings>

export type ServerSettings = z.output<typeof serverSettings>
