// The loopback listener that a browser is sent back to.
// @see https://www.rfc-editor.org/rfc/rfc8252#section-7.3
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { t, type Text, type Words } from '../../../language/text.ts'
import type { Host } from '../../../platform/host.ts'
import { detach, ignore } from '../../../platform/time.ts'
import type { OAuthTarget } from '../../../settings/target.ts'
import { page, PAGE_HEADERS } from './callback-page.ts'

const CLOSE_GRACE_MS = 200

/** A page to show, or an address to send the browser on to. */
export type CallbackOutcome =
  { readonly status: number; readonly title: Text; readonly text: Words } | { readonly location: string }

export interface CallbackListener {
  readonly redirectUri: string
  /** Answers each request to the callback path. It must not reject. */
  onCallback: (params: URLSearchParams) => Promise<CallbackOutcome> | undefined
  close(): void
}

const STRAY: CallbackOutcome = {
  status: 400,
  title: t`Not part of this sign-in`,
  text: t`This page belongs to no sign-in that is waiting. Use the latest link that dsh showed you.`,
}

/** Rejects with the system's error if the port cannot be bound. */
export async function listen(
  { callbackHost, callbackPath }: OAuthTarget,
  port: number,
  frontEnd: Pick<Host, 'dictionary'>,
): Promise<CallbackListener> {
  /** Resolves once each request so far has been given its page. */
  let answered: Promise<unknown> = Promise.resolve()
  const server = createServer((request, response) => {
    const url = URL.parse(request.url ?? '', 'http://localhost')
    const ours = request.method === 'GET' && url?.pathname === callbackPath
    const answer = (ours && listener.onCallback(url.searchParams)) || Promise.resolve(STRAY)
    const written = Promise.all([answer, frontEnd.dictionary?.()])
      .then(([outcome, dictionary]) =>
        'location' in outcome
          ? response.writeHead(303, { ...PAGE_HEADERS, location: outcome.location }).end()
          : response.writeHead(outcome.status, PAGE_HEADERS).end(page(outcome.title, outcome.text, dictionary)),
      )
      .catch(() => response.destroy())
    answered = Promise.all([answered, written]).then(ignore)
  })
  await once(server.listen(port, callbackHost === '::1' ? '::1' : '127.0.0.1'), 'listening')
  const host = callbackHost === '::1' ? '[::1]' : callbackHost
  const listener: CallbackListener = {
    redirectUri: `http://${host}:${(server.address() as AddressInfo).port}${callbackPath}`,
    onCallback: () => undefined,
    close() {
      server.close()
      // The last page is still on its way, and browsers hold spare connections open.
      detach(answered.then(() => setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS).unref()))
    },
  }
  return listener
}
