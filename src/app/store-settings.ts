import { z } from 'zod'
import { count, toggle, webAddress } from './setting-kinds.ts'

const text = z.string().min(1).optional()

export const storeSettings = z.object({
  data: z.string().min(1).default('./daicho-data').describe('The folder that holds the site.'),
  diskReserveMb: z.coerce
    .number()
    .int()
    .min(0)
    .optional()
    .describe('The free space that imports leave on its disk: 256, or less on a small disk.'),
  database: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Give a URL such as postgres://USER@HOST/NAME.')
    .optional()
    .describe('A postgres:// URL, in place of the SQLite file in that folder.'),
  storage: z
    .string()
    .regex(/^s3:\/\/[\w.-]+(\/\w[\w.-]*)*\/?$/, 'Give s3://BUCKET or s3://BUCKET/FOLDER, in letters, digits and . _ -')
    .optional()
    .describe('An s3://BUCKET/FOLDER, in place of the files in that folder.'),
  s3Endpoint: webAddress.optional().describe('The address of the S3 service.'),
  s3EndpointIsBucket: toggle.default(false).describe("That address is the bucket's own, as in https://BUCKET.HOST."),
  s3Region: text.describe("The bucket's region: the one in an Amazon endpoint's name, or else us-east-1."),
  s3AccessKey: text.describe('The ID of its access key.'),
  s3SecretKey: text.describe('The secret of that key.'),
  s3SessionToken: text.describe('Its session token, if the key is a temporary one.'),
  cacheMb: count.default(10_240).describe('How much of the bucket to keep on the local disk.'),
})
