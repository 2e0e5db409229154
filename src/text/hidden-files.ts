const HIDDEN = /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i

/** Dot files, and what Windows, macOS and an open Office document leave in a folder. No publisher means to send them. */
export const isHidden = (name: string): boolean => HIDDEN.test(name)
