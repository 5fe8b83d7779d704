// Credentials that the user configured: fixed headers, and those that a helper command prints.
import { t, type Text } from '../../language/text.ts'
import type { Spec } from '../../settings/schema.ts'
import { credentialsAmong } from '../../settings/secrets/configured-secrets.ts'
import { headerValue, type HttpTarget } from '../../settings/target.ts'
import { Fault, timedOut } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import type { Host } from '../../platform/host.ts'
import { isObject, parseJson } from '../../platform/json/json.ts'
import { ignore, withDeadline } from '../../platform/time.ts'
import type { Authorizer, AuthFailure, Credentials } from './authorizer.ts'

type HeaderMap = Record<string, string>

export class ConfiguredCredentials implements Authorizer {
  readonly #spec: Spec
  readonly #target: HttpTarget
  readonly #host: Host
  readonly #closed = new AbortController()
  #printed: Promise<HeaderMap> | undefined

  constructor(spec: Spec, target: HttpTarget, host: Host) {
    this.#spec = spec
    this.#target = target
    this.#host = host
  }

  async credentials(): Promise<Credentials> {
    const helper = this.#target.headersHelper
    if (!helper) return { headers: {} }
    this.#printed ??= this.#run(helper).catch((error: unknown) => {
      this.#printed = undefined
      throw error
    })
    return { headers: await this.#printed }
  }

  async unauthorized({ sent, reply, repeats }: AuthFailure): Promise<void> {
    if (this.#target.headersHelper) {
      // Requests that were refused together share one new run.
      const printed = this.#printed
      if ((await printed) === sent.headers && this.#printed === printed) this.#printed = undefined
      if (repeats === 0) return
    }
    throw new Fault('token-rejected', t`the server refused the credentials (${reply})`, this.#fix())
  }

  async close(): Promise<void> {
    this.#closed.abort()
    await this.#printed?.catch(ignore)
  }

  #fix(): Text {
    const { tokenEnv, headerEnv, headersHelper, auth } = this.#spec
    const names = [tokenEnv ?? [], Object.values(headerEnv)].flat().join(', ')
    if (headersHelper) return t`check what headersHelper prints`
    if (names) return t`put a valid token in ${names}`
    return auth === 'none'
      ? t`remove auth: none to sign in, or set tokenEnv`
      : t`put a valid token in headers, or set tokenEnv`
  }

  async #run([command, ...args]: readonly string[]): Promise<HeaderMap> {
    const { runChild } = await import('../../platform/processes/child.ts')
    const { connectTimeoutMs } = this.#spec
    const { secrets } = this.#target
    // A helper that was written for Claude Code learns from these which server it is asked about.
    const about = { CLAUDE_CODE_MCP_SERVER_NAME: this.#spec.serverName, CLAUDE_CODE_MCP_SERVER_URL: this.#target.url }
    const env = { ...this.#host.environment(), ...about }
    // It runs in the dsh home, so that a cloned repository cannot supply the script.
    const helper = { command: command!, args, env, cwd: this.#host.home, secrets }
    const late = (): Fault => timedOut(t`headersHelper did not finish`, connectTimeoutMs, 'connectTimeoutMs')
    const { clean, how, stdout, stderr } = await withDeadline(connectTimeoutMs, late, this.#closed.signal, signal =>
      runChild(helper, 'headersHelper', '', signal),
    )
    if (!clean) {
      const message = t`headersHelper ended with ${how}, "${excerpt(secrets.maskFault(stderr))}"`
      throw new Fault('exited', message, t`run headersHelper in a terminal to see why`)
    }
    const printed = parseJson(stdout)
    if (!isObject(printed) || !Object.values(printed).every(value => typeof value === 'string')) {
      const fix = t`make headersHelper print only JSON, such as {"Authorization": "…"}`
      throw new Fault('invalid-config', t`headersHelper did not print a JSON object of strings`, fix)
    }
    const headers: HeaderMap = Object.fromEntries(
      Object.entries(printed).map(([name, value]) => [
        name.toLowerCase(),
        headerValue('headersHelper', value as string),
      ]),
    )
    secrets.register('helper', ...credentialsAmong(headers))
    return headers
  }
}
