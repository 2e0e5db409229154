import { z } from 'zod'

export const count = z.coerce.number().int().positive()
export const toggle = z.union([z.boolean(), z.stringbool()])
export const list = z.union([
  z.array(z.string()),
  z.string().transform((text) => text.split(',').map((item) => item.trim())),
])
export const webAddress = z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).href.replace(/\/+$/, ''))
