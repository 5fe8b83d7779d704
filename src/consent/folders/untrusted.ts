// What the model and the user are told of a workspace that is not trusted.
import { Fault, faultText } from '../../fault/fault.ts'
import { FOR_MODEL } from '../../fault/model-steps.ts'
import { excerpt, printable } from '../../fault/redact.ts'
import { t, type Text } from '../../language/text.ts'
import { shellCommand } from '../../platform/fix-commands.ts'
import type { Host } from '../../platform/host.ts'
import { WINDOWS } from '../../platform/system.ts'
import { shownFolder } from './folder.ts'
import { TrustStore } from './trust-store.ts'

/** A path that every shell takes as one word, and as it is. */
const PLAIN_PATH = WINDOWS ? /^[\p{L}\p{N}_.:\\-]+$/u : /^[\p{L}\p{N}_./-]+$/u
const MAX_FILES_NAMED = 10

function whyUntrusted(host: Host, workspace: string): Text {
  const { problem } = TrustStore.of(host.home)
  return t`the workspace ${shownFolder(workspace)} is not trusted${problem ? t` (${faultText(problem)})` : ''}`
}

function trustFix(host: Host, workspace: string): Text {
  const terminal = PLAIN_PATH.test(workspace)
    ? t`in a terminal: ${shellCommand(host, `trust ${workspace}`)}`
    : t`in a terminal in that folder: ${shellCommand(host, 'trust')}`
  return t`${FOR_MODEL.leaveToUser}run /mcp trust if the folder's files are safe, or ${terminal}`
}

/** Completes a sentence such as "it runs". */
export function inPrivateFolder(host: Host, workspace: string): Text {
  return t`in a private folder, since ${whyUntrusted(host, workspace)}. To change that, ${trustFix(host, workspace)}`
}

export function untrustedFault(host: Host, workspace: string, need: Text): Fault {
  const message = t`${need}, and ${whyUntrusted(host, workspace)}`
  return new Fault('untrusted-folder', message, trustFix(host, workspace), { didNotRun: true })
}

/** A server that ends in a private folder may have missed something of the workspace, such as its own packages. */
export function withTrustAsSuspect(fault: Fault, host: Host, workspace: string): Fault {
  if (fault.cause !== 'exited') return fault
  return new Fault(
    fault.cause,
    fault.words.message,
    t`${fault.words.fix}. It ran ${inPrivateFolder(host, workspace)}`,
    fault.details,
  )
}

export function filesLeftNote(files: readonly string[], host: Host, workspace: string): string {
  const named = files.slice(0, MAX_FILES_NAMED).map(file => printable(file).replace(/[\n\t]/g, ' '))
  const more = files.length > named.length ? [`and ${files.length - named.length} more`] : []
  return [
    'The server wrote these files, which are not in the workspace:',
    ...named,
    ...more,
    `The server runs ${inPrivateFolder(host, workspace).english}`,
  ].join('\n')
}

export function strayPathNote(path: string, host: Host, workspace: string): string {
  return `The relative path "${excerpt(path, 100)}" may not have led into the workspace: a full path is safe. The server runs ${inPrivateFolder(host, workspace).english}`
}

export function oldDataNote(server: string, folder: string): Text {
  return t`${server} has earlier data in ${folder}, where it does not run now. To go on using that, set its cwd to that folder. Otherwise move or delete the folder`
}
