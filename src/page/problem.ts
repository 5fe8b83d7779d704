import { Fault, messageOf } from '../fault/fault.ts'
import { printable, redactUrls } from '../fault/redact.ts'
import type { Problem } from './protocol.ts'

export function problemOf(error: unknown): Problem {
  return error instanceof Fault ? { fault: error.toJSON() } : { message: redactUrls(printable(messageOf(error))) }
}
