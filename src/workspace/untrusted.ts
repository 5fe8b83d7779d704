// What the model and the user are told of a workspace that is not trusted.
import { existsSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import type { Spec } from '../config/schema.ts'
import { type Cause, describeFault, Fault } from '../fault/fault.ts'
import { FOR_MODEL } from '../fault/model-steps.ts'
import { excerpt } from '../fault/redact.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import type { Host } from '../platform/host.ts'
import { WINDOWS } from '../platform/system.ts'
import { TrustStore } from './trust-store.ts'

/** A path that every shell takes as one word, and as it is. */
const PLAIN_PATH = WINDOWS ? /^[\p{L}\p{N}_.:\\-]+$/u : /^[\p{L}\p{N}_./-]+$/u

export function shownFolder(folder: string): string {
  return excerpt(folder, 300)
}

function whyUntrusted(host: Host, folder: string): string {
  const { problem } = TrustStore.of(host.home)
  return `the workspace ${shownFolder(folder)} is not trusted${problem ? ` (${describeFault(problem)})` : ''}`
}

function trustFix(host: Host, folder: string): string {
  const terminal = PLAIN_PATH.test(folder)
    ? `in a terminal: ${shellCommand(host, `trust ${folder}`)}`
    : `in a terminal in that folder: ${shellCommand(host, 'trust')}`
  return `${FOR_MODEL.leaveToUser}run /mcp trust if the folder's files are safe, or ${terminal}`
}

/** Completes a sentence about one server or several. */
export function emptyFolderNote(host: Host, folder: string): string {
  return `in an empty folder, since ${whyUntrusted(host, folder)}. Fix: ${trustFix(host, folder)}`
}

const announced = new Set<string>()

/** Prints only one line for each workspace, even if it has many servers. */
export function announceEmptyFolder(host: Host, folder: string): void {
  const key = `${host.home}\0${folder}`
  if (announced.has(key)) return
  announced.add(key)
  host.warn(`local servers without a cwd run ${emptyFolderNote(host, folder)}`)
}

function untrustedFault(host: Host, folder: string, need: string): Fault {
  const card = TrustStore.of(host.home).trusts(folder) === undefined ? FOR_MODEL.connect : ''
  const message = `${need}, and ${whyUntrusted(host, folder)}`
  return new Fault('untrusted-folder', message, card + trustFix(host, folder), { didNotRun: true })
}

export function needsWorkspaceFault(host: Host, folder: string): Fault {
  return untrustedFault(host, folder, 'its settings use ${workspaceFolder}')
}

/** The fault of a server that ran in the empty folder, with the part that the missing trust has in it. */
export function withTrustAsCause(
  fault: Fault,
  { command = '', args, envFile }: Spec,
  host: Host,
  folder: string,
): Fault {
  const program = /[\\/]/.test(command) ? [command] : []
  const suspects: Partial<Record<Cause, string[]>> = {
    'command-not-found': program,
    exited: [...program, ...args],
    'missing-secret': envFile ? [envFile] : [],
  }
  const paths = suspects[fault.cause] ?? []
  const missed = paths.find(path => /\w/.test(path) && !isAbsolute(path) && existsSync(join(folder, path)))
  if (missed) return untrustedFault(host, folder, `it failed (${fault.message}) without ${excerpt(missed, 100)}`)
  if (fault.cause !== 'exited') return fault
  return new Fault(fault.cause, fault.message, `${fault.fix}. It ran ${emptyFolderNote(host, folder)}`, fault.details)
}
