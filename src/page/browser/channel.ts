// Requests to our half in dsh, over dsh's own guarded channel.
import { CHANNEL, type Problem, type Reply, type Requests } from '../protocol.ts'

export interface Rpc {
  call(path: string, endpoint: string, payload: object, signal?: AbortSignal): Promise<{ value?: unknown }>
}

type Route = readonly [path: string, endpoint: string]

/** dsh 0.2 serves the first, and dsh 0.1 the second. */
const ROUTES: readonly Route[] = [
  ['/api', CHANNEL],
  [`/${CHANNEL}`, 'call'],
]
const TIMEOUT_MS = 30_000

/** `unreachable`: no reply came, so the request may or may not have arrived. */
export type PageProblem = Problem | { unreachable: true }

export type ChannelReply<Method extends keyof Requests> =
  { result: Requests[Method]['result'] } | { problem: PageProblem }

export class Channel {
  readonly #rpc: Rpc
  #route: Route | undefined

  constructor(rpc: Rpc) {
    this.#rpc = rpc
  }

  /** Never rejects. */
  async send<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]['params'],
  ): Promise<ChannelReply<Method>> {
    this.#route ??= await this.#findRoute()
    const reply = this.#route && (await this.#call(this.#route, { method, ...params }))
    return (reply as ChannelReply<Method> | undefined) ?? { problem: { unreachable: true } }
  }

  /** Tries each with a small request that changes nothing, so that no action is ever sent twice. */
  async #findRoute(): Promise<Route | undefined> {
    for (const route of ROUTES) if (await this.#call(route, { method: 'ownsCommand' })) return route
    return undefined
  }

  #call(route: Route, payload: object): Promise<Reply<unknown> | undefined> {
    return this.#rpc.call(...route, payload, AbortSignal.timeout(TIMEOUT_MS)).then(
      ({ value }) => value as Reply<unknown> | undefined,
      () => undefined,
    )
  }
}
