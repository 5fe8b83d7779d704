// doctor: a fresh connection, one stage at a time, up to the first fault.
import { type Access, closeAccess, type HttpAccess, openAccess } from '../auth/access.ts'
import { discover } from '../auth/oauth/discovery.ts'
import { knock } from '../auth/oauth/knock.ts'
import { listCatalog } from '../catalog/list.ts'
import type { Spec } from '../config/schema.ts'
import { toSpec } from '../config/spec.ts'
import { resolveTarget } from '../config/target.ts'
import { type Cause, describeFault, type Fault, type FaultView, toFault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { type Host, shellCommand } from '../platform/host.ts'
import { abortable, ignore } from '../platform/time.ts'
import { count } from '../status/text.ts'
import { findMember, type Member } from '../supervisor/member.ts'
import { faultOf } from '../supervisor/state.ts'
import { Server } from '../supervisor/server.ts'
import { Connection } from '../transport/connection.ts'
import { Diagnostics } from '../transport/diagnostics.ts'
import { checkProfile } from './profile-checks.ts'
import { refuseBareAddress, type Report, type Scene } from './verb.ts'

type Stage = 'config' | 'spawn' | 'dns' | 'connect' | 'tls' | 'challenge' | 'metadata' | 'token' | 'handshake' | 'list'

interface Step {
  stage: Stage
  detail?: string
  fault?: FaultView
}

/** One request goes through several stages; its fault tells at which it stopped. */
const STAGE_OF: Partial<Record<Cause, Stage>> = {
  'command-not-found': 'spawn',
  dns: 'dns',
  refused: 'connect',
  proxy: 'connect',
  tls: 'tls',
}

class Examination {
  readonly steps: Step[] = []
  readonly #spec: Spec
  readonly #host: Host
  readonly #signal: AbortSignal
  #stage: Stage = 'config'

  constructor(spec: Spec, host: Host, signal: AbortSignal) {
    this.#spec = spec
    this.#host = host
    this.#signal = signal
  }

  async run(): Promise<void> {
    let access: Access | undefined
    let connection: Connection | undefined
    try {
      access = await openAccess(this.#spec, await resolveTarget(this.#spec, this.#host), this.#host, ignore)
      this.#pass('config', 'the settings are valid, and every name has a value')
      if (access.network) await this.#reach(access)
      connection = new Connection(this.#spec, access, {
        lost: ignore,
        toolsChanged: ignore,
        elicit: async () => ({ action: 'decline' }),
      })
      await this.#converse(connection, access)
    } catch (error) {
      this.#signal.throwIfAborted()
      this.#fail(toFault(error))
    } finally {
      await connection?.close()
      await closeAccess(access)
    }
  }

  #pass(stage: Stage, detail: string): void {
    this.steps.push({ stage, detail })
  }

  #fail(fault: Fault): void {
    let stage = this.#stage
    if (stage === 'challenge' || stage === 'handshake') {
      const ofToken = fault.remedy === 'sign-in' || /^(token-rejected|auth-server-unavailable)$/.test(fault.cause)
      stage = STAGE_OF[fault.cause] ?? (ofToken ? 'token' : fault.cause === 'invalid-config' ? 'config' : stage)
    }
    // A stage that seemed to pass is withdrawn, with those after it.
    const earlier = this.steps.findIndex(step => step.stage === stage)
    if (earlier !== -1) this.steps.length = earlier
    this.steps.push({ stage, fault: fault.toJSON() })
  }

  async #reach({ target, network, authorizer, oauth }: HttpAccess): Promise<void> {
    const url = new URL(target.url)
    const { connectTimeoutMs, serverName } = this.#spec
    this.#stage = 'challenge'
    const context = { name: serverName, target, network, host: this.#host }
    const challenge = await knock(context, 'connectTimeoutMs', connectTimeoutMs, this.#signal).catch(
      (error: unknown) => {
        // A server may redirect strangers to a login page, and still take our credentials.
        if (!toFault(error).details.status) throw error
        return undefined
      },
    )
    this.#pass('dns', `${url.hostname} was found`)
    this.#pass('connect', `${url.host} accepts connections`)
    if (url.protocol === 'https:') this.#pass('tls', 'its certificate is trusted')
    this.#pass('challenge', challenge ? 'it asks for credentials' : 'it does not ask for credentials at once')

    const signsIn =
      oauth && (target.auth === 'oauth' || (await oauth.account()) || (challenge && target.keys.length === 0))
    if (signsIn) {
      this.#stage = 'metadata'
      const { server } = await discover(context, challenge, this.#signal)
      this.#pass('metadata', `its authorization server is ${excerpt(server.issuer)}`)
    }
    this.#stage = 'token'
    const sent = { ...target.headers, ...(await abortable(authorizer.headers(), this.#signal)) }
    if (signsIn && !sent.authorization) throw oauth.signInRequired()
    this.#pass(
      'token',
      sent.authorization || target.keys.length > 0 ? 'there are credentials to send' : 'none is configured',
    )
  }

  async #converse(connection: Connection, { network }: Access): Promise<void> {
    this.#stage = 'handshake'
    if (!network) this.#pass('spawn', 'the command starts')
    await abortable(
      connection.open(this.#host, new Set(), new Diagnostics(), this.#spec.connectTimeoutMs),
      this.#signal,
    )
    this.#pass('handshake', `revision ${connection.protocolVersion} over ${connection.transport}`)
    this.#stage = 'list'
    const { tools, skipped, notes } = await listCatalog(connection, this.#spec, this.#signal)
    this.#pass(
      'list',
      [count(tools.length, 'tool'), ...(skipped.length > 0 ? [`${skipped.length} skipped`] : []), ...notes].join(', '),
    )
  }
}

async function examine(spec: Spec, { host, signal }: Scene): Promise<Step[]> {
  const examination = new Examination(spec, host, signal)
  await examination.run()
  return examination.steps
}

async function examineMember(member: Member, scene: Scene): Promise<{ name: string; steps: Step[] }> {
  const { name, state, warnings } = member
  if (member instanceof Server) return { name, steps: await examine(member.spec, scene) }
  const detail = state.tag === 'disabled' ? 'it is disabled, and was not checked' : warnings.join('; ')
  const fault = faultOf(state)?.toJSON()
  return { name, steps: [fault ? { stage: 'config', fault } : { stage: 'config', detail }] }
}

async function examineUrl(url: string, scene: Scene): Promise<{ name: string; steps: Step[] }> {
  const steps = await examine(toSpec({ serverName: 'NAME', url, expandTemplates: false }), scene)
  const { fault } = steps.at(-1)!
  if (fault?.cause === 'sign-in-required')
    fault.fix = `add it, then sign in: ${shellCommand(scene.host, 'add NAME URL')}`
  return { name: excerpt(url), steps }
}

export async function doctor(scene: Scene, subject: string | undefined): Promise<Report> {
  refuseBareAddress(subject ?? '')
  const isUrl = subject !== undefined && subject.includes('://')
  const setup = isUrl ? [] : await checkProfile(scene.host)
  // A name that is not found may well be in the row that dsh ignores.
  const lost = setup.length > 0 && !scene.members.some(({ name }) => name === subject)
  const members = subject === undefined ? scene.members : isUrl || lost ? [] : [findMember(scene.members, subject)]
  const servers = await Promise.all(
    isUrl ? [examineUrl(subject, scene)] : members.map(member => examineMember(member, scene)),
  )
  const problems = [
    ...setup.map(({ cause }) => `set-up (${cause})`),
    ...servers.flatMap(({ name, steps }) =>
      steps.flatMap(({ stage, fault }) => (fault ? `${name} at ${stage} (${fault.cause})` : [])),
    ),
  ]
  const stepLine = ({ stage, detail, fault }: Step): string =>
    `  ${fault ? '✗' : '✓'} ${stage}: ${fault ? describeFault(fault) : detail}`
  return {
    ok: problems.length === 0,
    lines: [
      problems.length > 0
        ? `${count(problems.length, 'fault')}: ${problems.join(', ')}`
        : `No fault in the set-up or in ${count(servers.length, 'server')}`,
      ...setup.map(fault => `✗ set-up: ${describeFault(fault)}`),
      ...servers.flatMap(({ name, steps }) => [name, ...steps.map(stepLine)]),
    ],
    json: { setup: setup.map(fault => fault.toJSON()), servers },
  }
}
