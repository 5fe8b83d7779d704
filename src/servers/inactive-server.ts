// A server that is switched off, or whose settings cannot be used. It has a state, and nothing to supervise.
import { NO_TOOLS } from '../catalog/catalog.ts'
import { TextError } from '../fault/fault.ts'
import { clauses, t } from '../language/text.ts'
import type { DiagnosisStep } from './diagnosis.ts'
import type { OwnedServer, Server } from './server.ts'
import type { ServerSnapshot } from './snapshot.ts'
import { faultOf } from './state.ts'

export function whyInactive({ name, state, fault, warnings, refusal, listed }: ServerSnapshot): Error {
  const reason = fault ?? refusal
  if (reason) return reason
  if (listed?.standing === 'elsewhere') return new TextError(t`${name} cannot be used here: ${warnings.at(-1)}.`)
  if (state.tag === 'unchecked') return new TextError(t`${name} was ${clauses(warnings)}.`)
  return new TextError(t`The MCP server ${name} is disabled. To use it, the user can run /mcp enable ${name}.`)
}

export class InactiveServer implements OwnedServer {
  readonly name: string
  readonly spec: ServerSnapshot['spec']
  readonly snapshot: ServerSnapshot

  constructor(
    known: Pick<ServerSnapshot, 'name' | 'listed' | 'spec' | 'warnings' | 'state' | 'awaitedEntry' | 'refusal'>,
  ) {
    this.name = known.name
    this.spec = known.spec
    const fault = faultOf(known.state)
    this.snapshot = { ...known, active: false, fault, review: {}, exposed: NO_TOOLS, workarounds: [] }
  }

  readonly #refuse = (): Promise<never> => Promise.reject(whyInactive(this.snapshot))
  readonly connect = this.#refuse
  readonly reconnect = this.#refuse
  readonly loadTools = this.#refuse
  readonly callTool = this.#refuse
  readonly request = this.#refuse
  readonly signIn = this.#refuse
  readonly signOut = this.#refuse
  readonly recordShown = this.#refuse
  readonly approve = this.#refuse

  forWorkspace(): Server {
    return this
  }

  async diagnose(): Promise<DiagnosisStep[]> {
    const { state, fault, warnings, refusal } = this.snapshot
    if (fault) return [{ stage: 'config', fault: fault.words }]
    const detail =
      state.tag === 'disabled'
        ? t`it was not checked: ${refusal?.words.message ?? t`it is disabled`}`
        : clauses(warnings)
    return [{ stage: 'config', detail }]
  }

  async start(): Promise<void> {}
  async restoreTools(): Promise<void> {}
  async secretChanged(): Promise<void> {}
  async dispose(): Promise<void> {}
}
