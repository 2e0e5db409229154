import mime from 'mime'
import { formatOf } from '../resources/summary.ts'
import type { PortalResource } from './datasets.ts'

/** A harvested resource has only the format that its source declared: the end of a URL is no sign of one. */
export const extensionOf = (resource: PortalResource): string =>
  resource.file?.format ?? (resource.url ? (resource.format ?? '') : formatOf(resource))

export const mediaTypeOf = (resource: PortalResource): string | null => mime.getType(extensionOf(resource))

/** Where its file is published: at its link, or else here, in whichever version is current. */
export const addressOf = (baseUrl: string, { id, url, file }: PortalResource): string | null =>
  url ?? (file && `${baseUrl}/api/v1/resources/${id}/download`)

/** With its spaces and other letters escaped, for schemas that take only a URI. */
export function uriOf(address: string | null | undefined): string | undefined {
  if (!address || !/[^\w:/?#@!$&'()*+,;=.~-]/.test(address)) return address ?? undefined
  // Browsers leave these as they are, and RFC 3986 does not. Brackets are allowed only around a host.
  return URL.parse(address)?.href.replace(
    /%(?![\da-f]{2})|[\\^`{|}]|(?<!\/\/)\[|(?<!\/\/\[[\da-f:]+)\]/gi,
    encodeURIComponent,
  )
}
