// Starts PostgreSQL and S3 on loopback, prints their URLs on one line, and removes them when its input ends.
import { once } from 'node:events'
import { startPostgres, startS3 } from './services.ts'

const services = await Promise.all([startPostgres(), startS3()])
console.log(services.map(({ url }) => url).join(' '))
await once(process.stdin.resume(), 'end')
await Promise.all(services.map((service) => service.remove()))
