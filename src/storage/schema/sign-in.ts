/** No secret is stored, only its hash. Times are milliseconds since 1970. */
export interface SignInTables {
  /** Argon2id, in PHC form. Its salt makes each hash unique. */
  passwords: { hash: string; userId: string }
  /** The links with which users set their passwords, one a user. */
  invitations: { hash: string; userId: string; expiresAt: number }
  /** A session belongs to the password that opened it, so whatever removes the password or its user ends it. */
  sessions: { hash: string; password: string; expiresAt: number }
  /** Recent failures, by the hash of the name or address that they are counted against. */
  signInAttempts: { hash: string; count: number; expiresAt: number }
}
