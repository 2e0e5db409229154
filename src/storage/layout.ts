/** A folder that holds this file is a data directory. */
export const DATABASE_FILE = 'daicho.sqlite'
