/** Who is asking. */
export interface Viewer {
  /** Null for a caller with no token. */
  tokenId: string | null
  sysadmin: boolean
  organizationIds: readonly string[]
}

export const anonymous: Viewer = { tokenId: null, sysadmin: false, organizationIds: [] }

/** Whoever runs the command line has the files anyway. */
export const operator: Viewer = { tokenId: null, sysadmin: true, organizationIds: [] }
