import type { Dataset, Viewer } from '../../../../../generated/types.ts'
import type { Exchange } from '../../../../http/env.ts'
import { invoke } from '../../../../operations/invoke.ts'

export const isPublic = (dataset: Dataset): boolean => !dataset.private && !dataset.draft

/** Decides only which controls to show. */
export const edits = ({ sysadmin, organizations }: Viewer, { organization }: Dataset): boolean =>
  sysadmin || organizations.some(({ name, role }) => name === organization?.name && role !== 'member')

export const mayEdit = async ({ var: { context } }: Exchange, dataset: Dataset): Promise<boolean> =>
  context.viewer.user !== null && edits(await invoke('getViewer', {}, context), dataset)
