// Keeps what the page shows current. It asks again and again, since held requests would use up the browser's connections.
import { useEffect, useState } from 'react'
import type { Requests } from '../page/protocol.ts'
import type { Channel, PageProblem } from './channel.ts'

const POLL_MS = 1000

export interface Live<Value> {
  /** The last that is known. */
  value?: Value
  /** Why that may be out of date. */
  problem?: PageProblem
}

/** Reads everything that is on the screen, each second and on demand. */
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

  watch(read: () => Promise<void>): () => void {
    let timer: number | undefined
    const poll = (): void => {
      if (!this.#readers.has(read)) return
      const later = (): number => (timer = window.setTimeout(poll, POLL_MS))
      if (document.hidden) later()
      else read().then(later, later)
    }
    this.#readers.add(read)
    poll()
    return () => {
      this.#readers.delete(read)
      clearTimeout(timer)
    }
  }
}

export function useLive<Method extends keyof Requests>(
  poller: Poller,
  method: Method,
  params: Requests[Method]['params'],
): Live<Requests[Method]['result']> {
  const [live, setLive] = useState<Live<Requests[Method]['result']>>({})
  const paramsJson = JSON.stringify(params)
  useEffect(() => {
    let sent = 0
    let shown = 0
    return poller.watch(async () => {
      const number = ++sent
      const answer = await poller.channel.send(method, JSON.parse(paramsJson))
      // A slow reply must not replace a newer one.
      if (number < shown) return
      shown = number
      setLive(({ value }) => ('result' in answer ? { value: answer.result } : { value, problem: answer.problem }))
    })
  }, [poller, method, paramsJson])
  return live
}
