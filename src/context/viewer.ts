import type { Role } from '../storage/schema/catalog.ts'

/** Who is asking. */
export interface Viewer {
  /** Null for an anonymous caller, and for the command line. */
  user: string | null
  /** Null for a caller with no token. */
  tokenId: string | null
  sysadmin: boolean
  /** The user's role in each of their organizations, by its ID. */
  roles: Readonly<Record<string, Role>>
}

export const anonymous: Viewer = { user: null, tokenId: null, sysadmin: false, roles: {} }

/** Whoever runs the command line has the files anyway. */
export const operator: Viewer = { ...anonymous, sysadmin: true }

/** Equal for viewers who may see and do the same. */
export const rightsOf = ({ sysadmin, roles }: Viewer): string => JSON.stringify([sysadmin, roles])

const RANKS: Record<Role, number> = { member: 1, editor: 2, admin: 3 }

/** The IDs of the organizations in which the viewer has this role or a higher one. */
export const organizationsOf = ({ roles }: Viewer, least: Role): string[] =>
  Object.entries(roles).flatMap(([id, role]) => (RANKS[role] >= RANKS[least] ? id : []))

/** What belongs to no organization is for sysadmins alone. */
export const hasRole = (viewer: Viewer, organizationId: string | null, least: Role): boolean =>
  viewer.sysadmin || organizationsOf(viewer, least).some((id) => id === organizationId)
