import type { Site } from '../context/context.ts'
import type { Logger } from '../http/logging.ts'
import { createApp } from './create-app.ts'
import { type Listening, listenOn } from './listening.ts'
import type { ServerSettings } from './settings.ts'

export function listen(site: Site, settings: ServerSettings, log: Logger): Promise<Listening> {
  return listenOn(settings.host, settings.port, '--port', createApp(site, settings, log).fetch)
}
