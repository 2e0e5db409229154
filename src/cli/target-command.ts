import type { Command } from 'commander'
import { findTarget, type Target } from '../catalog/take-back/target.ts'
import type { Stores } from '../context/context.ts'
import { printable } from './command.ts'
import { onSite, siteCommand } from './site.ts'

/** A command that does one thing to a dataset, a resource or a version. */
export function targetCommand(
  name: string,
  done: string,
  act: (stores: Stores, target: Target) => Promise<void>,
): Command {
  return siteCommand(name)
    .argument('<target>', "DATASET, DATASET/PATH or a resource's ID, with @N for one version.")
    .action((text: string, flags: object) =>
      onSite(flags, async (stores) => {
        const target = await findTarget(stores.db, text)
        await act(stores, target)
        // What was taken back or reinstated may be a source of the registry.
        const { followCatalog } = await import('../ingest/registry/follow-catalog.ts')
        await followCatalog(stores)
        console.log(printable(`${done} ${target.label}`))
      }),
    )
}
