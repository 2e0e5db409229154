import { BadRequest, NotImplemented } from '../../../generated/problems.ts'
import type { Exchange } from '../../http/env.ts'
import type { Options } from './options.ts'

/** The kind of JSON that a client asked for. */
export interface Dialect {
  metadata: string
  /** Whether 64-bit integers and decimals are written as text. */
  quoted: boolean
  maxPageSize?: number
}

export function readDialect(c: Exchange, { format }: Options): Dialect {
  if (Number(c.req.header('OData-MaxVersion')) < 4) throw new BadRequest('This service speaks OData 4.0 only.')
  const jsonRange = /application\/json[^,]*/i.exec(`${format},${c.req.header('Accept')}`)?.[0] ?? ''
  const wanted = `${format};${jsonRange}`.toLowerCase()
  return {
    metadata: /metadata=(none|minimal|full)/.exec(wanted)?.[1] ?? 'minimal',
    quoted: wanted.includes('ieee754compatible=true'),
    maxPageSize: Number(/maxpagesize\s*=\s*"?(\d+)/i.exec(c.req.header('Prefer') ?? '')?.[1]) || undefined,
  }
}

export function checkFormat({ format }: Options, only: 'json' | 'xml'): void {
  if (format && !new RegExp(`^(application/)?${only}(;|$)`, 'i').test(format)) {
    throw new NotImplemented(`This is served only with $format=${only}.`)
  }
}

export function jsonType({ metadata, quoted }: Dialect): string {
  return `application/json;odata.metadata=${metadata};odata.streaming=true;IEEE754Compatible=${quoted};charset=utf-8`
}
