#!/usr/bin/env node
import { describeError } from '../storage/faults.ts'
import { program } from './program.ts'

// A reader that has seen enough, as `head` has, must not end the work halfway.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error
})

try {
  await program.parseAsync()
} catch (error) {
  console.error(`daicho: ${describeError(error)}`)
  process.exitCode = 1
}
