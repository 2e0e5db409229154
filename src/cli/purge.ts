import { purge } from '../catalog/take-back/purge.ts'
import { targetCommand } from './target-command.ts'

export const purgeCommand = targetCommand('purge', 'purged', purge).description(
  'Erase a dataset, a resource or one version. This cannot be undone.',
)
