// Dispatchers for Node's own fetch, made of undici's parts. Its root module is never imported: that changes the process.
import { createSecureContext, getCACertificates, type SecureContext } from 'node:tls'
import type { Dispatcher } from 'undici'
import Agent from 'undici/lib/dispatcher/agent.js'
import Wrapper from 'undici/lib/dispatcher/dispatcher1-wrapper.js'
import type { HttpTarget } from '../config/target.ts'
import { codeOf, Fault, messageOf } from '../fault/fault.ts'
import { proxyFault } from './classify.ts'

function tlsOptions({ ca, cert, key }: HttpTarget['tls']): { secureContext?: SecureContext } {
  if (!ca && !cert) return {}
  try {
    return { secureContext: createSecureContext({ cert, key, ca: ca && [...getCACertificates(), ca] }) }
  } catch (error) {
    const fix = 'check that tls.keyFile is the unencrypted key of tls.certFile'
    throw new Fault('invalid-config', `the TLS files cannot be used (${codeOf(error)})`, fix)
  }
}

export async function createDispatcher(tls: HttpTarget['tls'], proxy: string | undefined): Promise<Dispatcher> {
  if (!proxy) return new Wrapper(new Agent({ connect: tlsOptions(tls) }))
  const [{ default: ProxyAgent }, { default: Pool }, { default: connect }] = await Promise.all([
    import('undici/lib/dispatcher/proxy-agent.js'),
    import('undici/lib/dispatcher/pool.js'),
    import('undici/lib/api/api-connect.js'),
  ])
  const options = {
    uri: proxy,
    requestTls: tlsOptions(tls),
    proxyTls: tlsOptions({ ca: tls.ca }),
    // A tunnel needs `connect`, which only the root module gives to every dispatcher.
    clientFactory: (origin: URL, poolOptions: object) => Object.assign(new Pool(origin, poolOptions), { connect }),
  }
  try {
    return new Wrapper(new ProxyAgent(options))
  } catch (error) {
    throw proxyFault(proxy, messageOf(error))
  }
}
