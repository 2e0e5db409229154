export const literal = (value: unknown): string => JSON.stringify(value)

export const docComment = (text: string): string => `/** ${text.replaceAll('*/', '*\\/')} */`

export const lines = <T>(items: T[], print: (item: T) => string): string => items.map(print).join('\n')
