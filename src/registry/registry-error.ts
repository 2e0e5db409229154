/** A request that the registry refuses. The message is for whoever made it. */
export class RegistryError extends Error {
  override readonly name = 'RegistryError'
}
