// The settings page's half in dsh: it answers each request of the browser's half.
import { listImports } from '../commands/import/import.ts'
import { logs } from '../commands/logs.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import { WINDOWS } from '../platform/system.ts'
import { promptBytes, promptCost, totalCost } from '../servers/status/prompt-cost.ts'
import { findServer } from '../servers/servers.ts'
import { foldersOf } from './folders.ts'
import { Jobs } from './jobs.ts'
import type { PageContext, PageHost } from './page-context.ts'
import { performAction } from './perform-action.ts'
import { problemOf } from './problem.ts'
import type { Overview, Reply, Requests, ServerDetail } from './protocol.ts'
import { type PageRequest, parseRequest } from './requests.ts'
import { toolTitles } from './tool-titles.ts'
import { detailOf, serverSummaryOf, troubledFirst } from './views.ts'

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
      case 'ownsCommand':
        return this.#dsh.ownsCommand
      case 'toolTitles':
        return toolTitles(this.#dsh.allServers())
      case 'server':
        return this.#detail(request.name)
      case 'log':
        return (await logs(this.#context, request.name)).json.entries
      case 'imports':
        return listImports(this.#context)
      case 'folders':
        return foldersOf(this.#context, this.#jobs)
      case 'start':
        return this.#jobs.start(request.action, caller =>
          performAction({ ...this.#context, ...caller }, request.action),
        )
      case 'progress':
        return this.#jobs.progress(request.id)
      case 'answer':
        this.#jobs.runningFor(request)?.answer(request.address?.trim())
        return null
    }
  }

  get #context(): PageContext {
    return { ...this.#dsh, servers: this.#dsh.currentServers() }
  }

  #overview(): Overview {
    const { servers, host, hasLogin } = this.#context
    const summaries = servers.map(server => {
      const shadowed = findServer(servers, server.name) !== server
      return serverSummaryOf(
        server.snapshot,
        shadowed ? undefined : this.#jobs.runningFor({ name: server.name }),
        shadowed,
      )
    })
    return {
      servers: troubledFirst(summaries),
      promptBytes: promptBytes(totalCost(servers.map(({ snapshot }) => promptCost(snapshot)))),
      hasLogin,
      cli: shellCommand(host, '').trimEnd(),
      onWindows: WINDOWS,
    }
  }

  async #detail(name: string): Promise<ServerDetail | null> {
    const context = this.#context
    if (!context.servers.some(server => server.name === name)) return null
    return detailOf(context, findServer(context.servers, name).snapshot)
  }
}
