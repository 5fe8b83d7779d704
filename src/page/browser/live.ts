// Keeps what the page shows current. It asks again and again, since held requests would use up the browser's connections.
import { useEffect, useState } from 'react'
import type { Requests } from '../protocol.ts'
import type { Channel, ChannelReply, PageProblem } from './channel.ts'

const POLL_MS = 1000

export const pause = (ms: number): Promise<void> => new Promise(resolve => setTimeout(resolve, ms))

export interface Live<Value> {
  /** The last that is known. */
  value?: Value
  /** Why that may be out of date. */
  problem?: PageProblem
}

/** Repeats requests, at an interval and on demand. It rests while the tab is hidden. */
export class Poller {
  readonly channel: Channel
  readonly #readers = new Set<() => Promise<void>>()

  constructor(channel: Channel) {
    this.channel = channel
  }

  /** Resolves when the page shows the state as it is now. */
  async refresh(): Promise<void> {
    await Promise.all([...this.#readers].map(read => read()))
  }

  /** The first request goes out at once, even from a hidden tab. Returns a function that ends the requests. */
  watch<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]['params'],
    onReply: (reply: ChannelReply<Method>) => void,
  ): () => void {
    let sent = 0
    let shown = 0
    const read = async (): Promise<void> => {
      const number = ++sent
      const reply = await this.channel.send(method, params)
      // A slow reply must not replace a newer one.
      if (number < shown || !this.#readers.has(read)) return
      shown = number
      onReply(reply)
    }
    const poll = async (): Promise<void> => {
      while (this.#readers.has(read)) {
        if (sent === 0 || !document.hidden) await read().catch(reportError)
        await pause(POLL_MS)
      }
    }
    this.#readers.add(read)
    poll().catch(reportError)
    return () => void this.#readers.delete(read)
  }
}

/** `known` is shown until the first reply comes. */
export function useLive<Method extends keyof Requests>(
  poller: Poller,
  method: Method,
  params: Requests[Method]['params'],
  known?: Requests[Method]['result'],
): Live<Requests[Method]['result']> {
  const [live, setLive] = useState<Live<Requests[Method]['result']>>({ value: known })
  const paramsJson = JSON.stringify(params)
  useEffect(
    () =>
      poller.watch(method, JSON.parse(paramsJson), reply =>
        setLive(({ value }) => ('result' in reply ? { value: reply.result } : { value, problem: reply.problem })),
      ),
    [poller, method, paramsJson],
  )
  return live
}
