import { resolve } from 'node:path'

/** A path in the corpus of real files, which lives outside the repository. */
export const corpusPath = (...parts) => resolve(process.env.DAICHO_CORPUS ?? '../shared/corpus', ...parts)
