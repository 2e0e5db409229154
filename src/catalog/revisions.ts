/** It holds a part of the ID, so that it does not match another thing that later has the same name. */
export const etagOf = ({ id, revision }: { id: string; revision: number }): string => `"${id.slice(0, 8)}-${revision}"`
