import { setState } from '../catalog/take-back/withdraw.ts'
import { targetCommand } from './target-command.ts'

export const withdrawCommand = targetCommand('withdraw', 'withdrew', (stores, target) =>
  setState(stores, target, 'withdrawn'),
).description('Hide a dataset, a resource or one version from everyone. It is kept.')

export const reinstateCommand = targetCommand('reinstate', 'reinstated', (stores, target) =>
  setState(stores, target, 'active'),
).description('Serve again what was withdrawn.')
