import { BadRequest } from '../../../generated/problems.ts'

export const PASSWORD_LENGTH = { least: 12, most: 256 }

// Argon2id with OWASP's parameters, on the thread pool. It is loaded when first needed.
const argon2 = () => import('@node-rs/argon2')

/** An input method may give the same keys full-width one day and half-width the next. */
const folded = (password: string): string => password.normalize('NFKC')

export function checkNewPassword(password: string): void {
  const { least, most } = PASSWORD_LENGTH
  const { length } = [...folded(password)]
  if (length < least || length > most) throw new BadRequest(`A password has ${least} to ${most} characters.`)
}

export async function hashNewPassword(password: string): Promise<string> {
  checkNewPassword(password)
  return (await argon2()).hash(folded(password))
}

/** With no hash to compare it takes as long as with one, so the time does not tell which names are users. */
export async function isPassword(password: string, stored: string | undefined): Promise<boolean> {
  const { hash, verify } = await argon2()
  return stored ? verify(stored, folded(password)) : hash(folded(password)).then(() => false)
}
