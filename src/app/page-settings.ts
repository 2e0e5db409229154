import { z } from 'zod'

const tileUrl = z
  .string()
  .regex(
    /^https?:\/\/[\w.-]+(:\d+)?\/(?=.*\{z\})(?=.*\{x\})(?=.*\{y\})/,
    'Give a URL with {z}, {x} and {y} in its path',
  )

export const pageSettings = z.object({
  siteName: z.string().min(1).default('Daicho').describe('The name at the top of every page.'),
  language: z.enum(['en', 'ja']).default('en').describe('The language of pages for a visitor who asks for neither.'),
  baseMap: tileUrl.optional().describe('Raster tiles to draw under maps, as a URL with {z}, {x} and {y}.'),
  baseMapCredit: z.string().default('').describe('The credit that those tiles require.'),
})
