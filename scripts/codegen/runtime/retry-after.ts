/** The seconds that a `Retry-After` header asks for. It is a number of them, or a date. */
export function retryAfterSeconds(header: string | null | undefined): number | undefined {
  const text = header ?? ''
  const seconds = /^\d+(\.\d+)?$/.test(text) ? Number(text) : Math.ceil((Date.parse(text) - Date.now()) / 1000)
  return Number.isNaN(seconds) ? undefined : Math.max(seconds, 0)
}
