export const pid = () => process.pid
export const echo = (input) => input

export function spin(_input, emit) {
  emit(process.pid)
  for (;;);
}

export function hoard() {
  const kept = []
  for (;;) kept.push(Buffer.alloc(2 ** 24, 1))
}

export async function count(to, emit) {
  const sentAt = []
  for (let n = 1; n <= to; n++) {
    sentAt.push(Date.now())
    await emit(n)
  }
  return sentAt
}

export function refuse() {
  throw Object.assign(new Error('line 3 is short'), { name: 'BadFile' })
}

export const quit = () => process.exit(3)
export const chatter = () => console.log('noise')
