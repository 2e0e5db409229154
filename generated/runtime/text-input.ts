// Written by `npm run generate` from spec/. Do not edit.
// Each leaves a value that it cannot read as it is, for the validator to refuse.

export function toNumber(value: unknown): unknown {
  return typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value
}

export function toBoolean(value: unknown): unknown {
  return value === 'true' || value === 'false' ? value === 'true' : value
}

export function toList(value: unknown): unknown {
  return typeof value === 'string' ? [value] : value
}
