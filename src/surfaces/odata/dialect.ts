import { parseAccept } from 'hono/utils/accept'
import { ApiProblemError, BadRequest, NotImplemented } from '../../../generated/problems.ts'
import type { Exchange } from '../../http/env.ts'
import type { Options } from './options.ts'

/** The kind of JSON that a client asked for. */
export interface Dialect {
  metadata: string
  /** Whether 64-bit integers and decimals are written as text. */
  quoted: boolean
  maxPageSize?: number
}

const NOT_ACCEPTABLE = {
  status: 406,
  title: 'Not Acceptable',
  detail: 'This is served only as application/json, with the parameters of OData 4.0.',
}

/** Any other must be refused (Protocol 4.01, 8.2.1). `odata=verbose` asks for the JSON of OData 2 and 3. */
const KNOWN_PARAMETER =
  /^(q=.*|charset=utf-8|(odata\.)?metadata=(none|minimal|full)|((odata\.)?streaming|ieee754compatible|exponentialdecimals)=(true|false))$/

/** The parameters of the most wanted form of JSON that can be served. */
function jsonParameters(accept: string): string | undefined {
  return parseAccept(accept.toLowerCase())
    .filter(({ type, q }) => q > 0 && /^((application\/)?json|(application|\*)\/\*)$/.test(type))
    .sort((a, b) => b.q - a.q || Number(a.type.endsWith('*')) - Number(b.type.endsWith('*')))
    .map(({ params }) => Object.entries(params).map((parameter) => parameter.join('=')))
    .find((parameters) => parameters.every((parameter) => KNOWN_PARAMETER.test(parameter)))
    ?.join()
}

/** The metadata and a count have one form each, which many clients ask for with the `Accept` of their rows. */
export function readDialect(c: Exchange, { format }: Options, path: string): Dialect {
  if (Number(c.req.header('OData-MaxVersion')) < 4) throw new BadRequest('This service speaks OData 4.0 only.')
  const only = path === '$metadata' ? 'xml' : 'json'
  if (format && !new RegExp(`^(application/)?${only}(;|$)`, 'i').test(format))
    throw new NotImplemented(`This is served only with $format=${only}.`)
  const accepted = jsonParameters(c.req.header('Accept') || '*/*')
  // `$format` overrides `Accept`, but a bare `json` must not cost a client the digits that it asked to have as text.
  const wanted = format?.includes(';') ? jsonParameters(format) : format ? (accepted ?? '') : accepted
  if (wanted === undefined && path !== '$metadata' && path !== 'Rows/$count')
    throw new ApiProblemError(NOT_ACCEPTABLE, 'not_acceptable')
  return {
    metadata: /metadata=(\w+)/.exec(wanted ?? '')?.[1] ?? 'minimal',
    quoted: wanted?.includes('ieee754compatible=true') ?? false,
    maxPageSize: Number(/maxpagesize\s*=\s*"?(\d+)/i.exec(c.req.header('Prefer') ?? '')?.[1]) || undefined,
  }
}

/** OData names a charset only when asked, but some HTTP clients then read Japanese as Latin-1. */
export function jsonType({ metadata, quoted }: Dialect): string {
  return `application/json;odata.metadata=${metadata};odata.streaming=true;IEEE754Compatible=${quoted};charset=utf-8`
}
