#!/usr/bin/env node
import { describeError } from '../storage/faults.ts'
import { program } from './program.ts'

try {
  await program.parseAsync()
} catch (error) {
  console.error(`daicho: ${describeError(error)}`)
  process.exitCode = 1
}
