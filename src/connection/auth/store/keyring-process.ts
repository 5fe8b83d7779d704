// One call to the OS keyring, made by keyring-child.ts in a process of its own.
import * as v from 'valibot'
import { TextError, wordsOf } from '../../../fault/fault.ts'
import { excerpt } from '../../../fault/redact.ts'
import { clauses, t, type Words } from '../../../language/text.ts'
import type { Host } from '../../../platform/host.ts'
import { parseJson } from '../../../platform/json/json.ts'
import { LIB_FOLDER } from '../../../platform/package.ts'
import { KEYRING_TIMEOUT_MS, readVariable } from '../../../platform/system.ts'
import { withDeadline } from '../../../platform/time.ts'

const SCRIPT = './keyring-child.js'

export interface KeyringRequest {
  readonly service: string
  readonly account: string
  /** If given, it is stored first. */
  readonly secret?: string
}

const KeyringReply = v.union([v.object({ secret: v.string() }), v.object({ error: v.string() })])
export type KeyringReply = v.InferOutput<typeof KeyringReply>

/**
 * `process.execPath` need not be Node. A single-file build of dsh takes no script, but preloads a module.
 * Electron takes a script once it is told to act as Node. For anything else there may be a Node on the PATH.
 * @see https://nodejs.org/api/single-executable-applications.html#execution-argument-extension
 * @see https://www.electronjs.org/docs/latest/api/environment-variables#electron_run_as_node
 */
async function runScript(request: KeyringRequest, host: Host, signal: AbortSignal): Promise<KeyringReply> {
  const { runChild } = await import('../../../platform/processes/child.ts')
  const env = { ...host.environment(), NODE_OPTIONS: `--require ${SCRIPT}`, ELECTRON_RUN_AS_NODE: '1' }
  const failures: Words[] = []
  for (const command of [process.execPath, 'node']) {
    signal.throwIfAborted()
    try {
      const child = { command, args: [SCRIPT], env, cwd: LIB_FOLDER }
      const { stdout, how } = await runChild(child, 'oauth.store', JSON.stringify(request), signal)
      const reply = parseJson(stdout)
      if (v.is(KeyringReply, reply)) return reply
      failures.push(t`${command} ended with ${how}`)
    } catch (error) {
      failures.push(wordsOf(error))
    }
  }
  throw new TextError(t`the OS keyring cannot be used without Node on the PATH (${clauses(failures)})`)
}

/** The secret that the keyring holds after the call, which is empty if it has none. */
export async function callKeyring(request: KeyringRequest, host: Host, signal: AbortSignal): Promise<string> {
  if (readVariable(host.environment(), 'DSH_MCP_KEYRING') === 'off')
    throw new TextError(t`the OS keyring is switched off by DSH_MCP_KEYRING`)
  const timedOut = (): Error => new TextError(t`the OS keyring did not answer`)
  const reply = await withDeadline(KEYRING_TIMEOUT_MS, timedOut, signal, deadline => runScript(request, host, deadline))
  if ('error' in reply) throw new TextError(t`the OS keyring is locked or absent (${excerpt(reply.error, 100)})`)
  return reply.secret
}
