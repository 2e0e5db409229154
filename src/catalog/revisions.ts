import { PreconditionFailed } from '../../generated/problems.ts'

interface Revised {
  id: string
  revision: number
}

/** It holds a part of the ID, so that it does not match another thing that later has the same name. */
export const etagOf = ({ id, revision }: Revised): string => `"${id.slice(0, 8)}-${revision}"`

/** Whether a header's list of ETags names this one. A proxy that compresses makes one weak, and a shell eats its quotes. */
export const namesEtag = (header: string, etag: string): boolean =>
  header.split(',').some((each) => ['*', etag, etag.slice(1, -1)].includes(each.trim().replace(/^W\//, '')))

export function checkUnchanged(thing: Revised | undefined, ifMatch: string | undefined): void {
  if (ifMatch !== undefined && !(thing && namesEtag(ifMatch, etagOf(thing))))
    throw new PreconditionFailed('It has changed since you read it. Read it again, and make your change to that.')
}
