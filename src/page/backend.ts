// The settings page's half in dsh: it answers each request of the browser's half.
import { listImports } from '../commands/import/import.ts'
import { logs } from '../commands/logs.ts'
import { ENGLISH, translated } from '../language/text.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import { WINDOWS } from '../platform/system.ts'
import { promptBytes, promptCost, totalCost } from '../servers/status/prompt-cost.ts'
import type { ServerSnapshot } from '../servers/snapshot.ts'
import { findServer } from '../servers/servers.ts'
import { Jobs } from './jobs.ts'
import type { PageContext, PageHost } from './page-context.ts'
import { performAction } from './perform-action.ts'
import { permissionsOf, waitingProjects } from './permissions.ts'
import { problemOf } from './problem.ts'
import type { Overview, Reply, Requests } from './protocol.ts'
import { type PageRequest, parseRequest } from './requests.ts'
import { bestMatches } from './search.ts'
import { changesOf } from './tool-changes.ts'
import { toolTitles } from './tool-titles.ts'
import { detailOf, inListOrder, serverSummaryOf, skillsOf, toolsOf } from './views.ts'

const MAX_HITS = 30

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
    const dictionary = (await this.#dsh.host.dictionary?.()) ?? ENGLISH
    try {
      const context = { ...this.#dsh, servers: this.#dsh.currentServers(), dictionary }
      return { result: await this.#resultOf(parseRequest(payload), context) }
    } catch (error) {
      return { problem: problemOf(error, dictionary) }
    }
  }

  async #resultOf(request: PageRequest, context: PageContext): Promise<Result> {
    switch (request.method) {
      case 'overview':
        return this.#overview(context)
      case 'ownsCommand':
        return this.#dsh.ownsCommand
      case 'toolTitles':
        return toolTitles(this.#dsh.allServers())
      case 'server':
        return this.#about(request.name, snapshot => detailOf(context, snapshot))
      case 'tools':
        return this.#about(request.name, snapshot => ({
          tools: toolsOf(snapshot),
          skills: skillsOf(snapshot),
          changes: changesOf(snapshot),
        }))
      case 'search':
        return this.#search(request.query)
      case 'log':
        return (await logs(context, request.name)).json.entries
      case 'imports':
        return translated(await listImports(context), context.dictionary) as Requests['imports']['result']
      case 'permissions':
        return permissionsOf(context, this.#jobs)
      case 'waitingProjects':
        return waitingProjects(context, this.#jobs)
      case 'start':
        return this.#jobs.start(
          request.action,
          caller => performAction({ ...context, ...caller }, request.action),
          context.dictionary,
        )
      case 'progress':
        return this.#jobs.progress(request.id)
      case 'answer':
        this.#jobs.runningFor(request)?.answer(request.address?.trim())
        return null
    }
  }

  #overview({ servers, host, hasLogin, dictionary }: PageContext): Overview {
    const namesakes = Map.groupBy(servers, ({ name }) => name)
    const summaries = servers.map(server => {
      const shadowed = findServer(namesakes.get(server.name)!, server.name) !== server
      return serverSummaryOf(
        server.snapshot,
        shadowed ? undefined : this.#jobs.runningFor({ name: server.name }),
        shadowed,
        dictionary,
      )
    })
    return {
      servers: inListOrder(summaries),
      promptBytes: promptBytes(totalCost(servers.map(({ snapshot }) => promptCost(snapshot)))),
      hasLogin,
      cli: shellCommand(host, '').trimEnd(),
      onWindows: WINDOWS,
    }
  }

  #about<View>(name: string, viewOf: (snapshot: ServerSnapshot) => View): View | null {
    const named = this.#dsh.currentServers().filter(server => server.name === name)
    return named.length > 0 ? viewOf(findServer(named, name).snapshot) : null
  }

  #search(query: string): Requests['search']['result'] {
    const all = this.#dsh
      .currentServers()
      .flatMap(({ snapshot }) => snapshot.catalog?.tools.map(tool => ({ snapshot, tool })) ?? [])
    const found = bestMatches(all, query, ({ snapshot, tool }) => [tool.name, snapshot.name, tool.description])
    const hits = found
      .slice(0, MAX_HITS)
      .map(({ snapshot, tool }) => ({ server: snapshot.name, tool: toolsOf(snapshot, [tool])[0]! }))
    return { hits, count: found.length }
  }
}
