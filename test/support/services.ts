import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { AwsClient } from 'aws4fetch'
import { onPostgres } from './stores.ts'

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => server.address().port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

/** A server on loopback that can be stopped and started again with its data. */
async function service({ url, folder, launch, isReady, signal }) {
  let child
  const handle = {
    url,
    pid: () => child.pid,
    async start() {
      child = launch()
      for (let attempt = 0; !(await isReady().catch(() => false)); attempt++) {
        if (attempt > 600 || child.exitCode !== null) throw new Error(`${child.spawnfile} did not start.`)
        await sleep(200)
      }
    },
    async stop() {
      if (child.kill(signal)) await once(child, 'exit')
    },
    async remove() {
      await handle.stop()
      await rm(folder, { recursive: true, force: true })
    },
  }
  await handle.start()
  return handle
}

export async function startPostgres() {
  const folder = await mkdtemp(join(tmpdir(), 'daicho-postgres-'))
  await chmod(folder, 0o777)
  // PostgreSQL refuses to run as root.
  const options = { cwd: folder, stdio: 'ignore', ...(process.getuid() === 0 && { uid: 65534, gid: 65534 }) }
  execFileSync('initdb', '-D data -U postgres -A trust -E UTF8 --locale=C.UTF-8 --no-sync'.split(' '), options)
  const [port] = await freePorts(1)
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`
  const flags = `-D data -p ${port} -h 127.0.0.1 -c unix_socket_directories= -c fsync=off -c max_connections=300`
  const launch = () => spawn('postgres', flags.split(' '), options)
  return service({ url, folder, launch, isReady: () => onPostgres(url, 'select 1'), signal: 'SIGINT' })
}

/** SeaweedFS, with the bucket `daicho`. */
export async function startS3() {
  const folder = await mkdtemp(join(tmpdir(), 'daicho-s3-'))
  const identity = { name: 'test', credentials: [{ accessKey: 'key', secretKey: 'secret' }], actions: ['Admin'] }
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }))
  const ports = await freePorts(8)
  const flags = [
    ...'server -dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -volume.max=30'.split(' '),
    ...'-master.volumeSizeLimitMB=512 -s3 -s3.config=s3.json -s3.port.iceberg=0'.split(' '),
    ...['filer', 's3'].map((part) => `-${part}.localSocket=${folder}/${part}.sock`),
    ...['s3', 'master', 'volume', 'filer'].flatMap((part, index) => [
      `-${part}.port=${ports[index]}`,
      `-${part}.port.grpc=${ports[index + 4]}`,
    ]),
  ]
  const client = new AwsClient({ service: 's3', accessKeyId: 'key', secretAccessKey: 'secret', retries: 0 })
  const put = (path, body) => client.fetch(`http://127.0.0.1:${ports[0]}/${path}`, { method: 'PUT', body })
  return service({
    url: `http://key:secret@127.0.0.1:${ports[0]}/daicho`,
    folder,
    launch: () => spawn('weed', flags, { cwd: folder, stdio: 'ignore' }),
    isReady: () => put('daicho').then(async () => (await put('daicho/ready', 'x'.repeat(10_000))).ok),
    signal: 'SIGKILL',
  })
}
