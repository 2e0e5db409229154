import { workerSettings } from '../app/process-settings.ts'
import { commandWith, settingsFrom } from './command.ts'

export const workerCommand = commandWith('worker', workerSettings)
  .description("Run the site's jobs, and serve nothing: uploads, harvests and registry builds.")
  .action(async (flags: object) => {
    const { runProcess } = await import('../app/run-process.ts')
    await runProcess(settingsFrom(workerSettings, flags), {
      works: true,
      onReady: () => console.log('waiting for jobs'),
    })
  })
