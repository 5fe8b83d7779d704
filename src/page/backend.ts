// The settings page's half in dsh: it answers each request of the browser's half.
import type { Host } from '../platform/host.ts'
import type { Server } from '../supervisor/server.ts'
import { findServer } from '../supervisor/servers.ts'
import { perform } from './actions.ts'
import { Jobs } from './jobs.ts'
import { problemOf } from './problem.ts'
import type { Overview, Reply, Requests, ServerDetail } from './protocol.ts'
import { type PageRequest, parseRequest } from './requests.ts'
import { detailOf, summaryOf, troubledFirst } from './views.ts'

export interface PageHost {
  readonly host: Host
  readonly hasLogin: boolean
  /** Aborts when the plugin is unloaded. */
  readonly signal: AbortSignal
  servers(): readonly Server[]
}

type Result = Requests[keyof Requests]['result']

export class PageBackend {
  readonly #dsh: PageHost
  readonly #jobs: Jobs

  constructor(dsh: PageHost) {
    this.#dsh = dsh
    this.#jobs = new Jobs(dsh.signal)
  }

  /** Never rejects. */
  async reply(payload: unknown): Promise<Reply<Result>> {
    try {
      return { result: await this.#resultOf(parseRequest(payload)) }
    } catch (error) {
      return { problem: problemOf(error) }
    }
  }

  async #resultOf(request: PageRequest): Promise<Result> {
    switch (request.method) {
      case 'overview':
        return this.#overview()
      case 'server':
        return this.#detail(request.name)
      case 'start':
        return this.#jobs.start(request.action, caller =>
          perform({ ...caller, host: this.#dsh.host, servers: this.#dsh.servers() }, request.action),
        )
      case 'progress':
        return this.#jobs.progress(request.id)
      case 'answer':
        this.#jobs.runningFor(request.name)?.answer(request.address?.trim())
        return null
    }
  }

  #overview(): Overview {
    const servers = this.#dsh.servers().map(({ name, snapshot }) => summaryOf(snapshot, this.#jobs.runningFor(name)))
    return { servers: troubledFirst(servers), hasLogin: this.#dsh.hasLogin }
  }

  #detail(name: string): ServerDetail | null {
    const servers = this.#dsh.servers()
    return servers.some(server => server.name === name) ? detailOf(findServer(servers, name).snapshot) : null
  }
}
