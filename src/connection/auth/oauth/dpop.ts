// DPoP: tokens that work only together with a key of ours. The SDK makes the key and the proofs.
// @see https://www.rfc-editor.org/rfc/rfc9449
import { createPrivateKey, createPublicKey, KeyObject, type webcrypto } from 'node:crypto'
import type { DpopAlg, DpopSession } from '@modelcontextprotocol/client'
import { Fault } from '../../../fault/fault.ts'
import { t } from '../../../language/text.ts'
import { loginFix } from '../../../platform/fix-commands.ts'
import type { RequestSigner } from '../../net/network.ts'
import type { AuthServer, DpopKey } from '../store/grant.ts'
import type { OAuthContext } from './provider.ts'

export const PROOF_FIX = t`check this machine's clock, and that no proxy changes the address or drops the DPoP header; if bearer tokens are allowed, set oauth.dpop: false`

/** What the MCP server says of DPoP, in its challenge and its metadata. */
export interface DpopDemand {
  /** `offered`: it takes bearer tokens too. */
  readonly level: 'required' | 'offered' | 'none'
  /** Empty if it names none. */
  readonly algs: readonly string[]
}

const sessions = new WeakMap<DpopKey, Promise<DpopSession>>()

/** The first algorithm that all of the lists allow. An empty list allows any. */
async function commonAlg(...lists: (readonly string[] | undefined)[]): Promise<DpopAlg | undefined> {
  const { DPOP_SUPPORTED_ALGS } = await import('@modelcontextprotocol/client')
  return DPOP_SUPPORTED_ALGS.find(alg => lists.every(list => !list?.length || list.includes(alg)))
}

export async function createDpopKey(
  { target }: OAuthContext,
  server: AuthServer,
  algs?: readonly string[],
): Promise<DpopKey> {
  const { generateDpopKeyPair } = await import('@modelcontextprotocol/client')
  const wanted = await commonAlg(server.dpopAlgs, algs)
  const { alg, thumbprint, privateKey } = await generateDpopKeyPair({ alg: wanted, extractable: true })
  const privateJwk = KeyObject.from(privateKey).export({ format: 'jwk' }) as Record<string, string>
  target.secrets.register('dpop', privateJwk.d)
  return { alg, thumbprint, privateJwk }
}

/** A key for a new grant, if the settings or the MCP server call for one. That the provider offers DPoP is not enough. */
export async function chooseDpopKey(
  context: OAuthContext,
  server: AuthServer,
  { level, algs }: DpopDemand,
): Promise<DpopKey | undefined> {
  const bothOffer = level === 'offered' && server.dpopAlgs && (await commonAlg(server.dpopAlgs, algs))
  const isWanted = context.target.oauth.dpop ?? (level === 'required' || bothOffer)
  return isWanted ? createDpopKey(context, server, algs) : undefined
}

function webAlgorithm({
  alg,
  privateJwk,
}: DpopKey): webcrypto.RsaHashedImportParams | webcrypto.EcKeyImportParams | string {
  if (alg === 'EdDSA') return privateJwk.crv!
  if (alg.startsWith('ES')) return { name: 'ECDSA', namedCurve: privateJwk.crv! }
  return { name: alg.startsWith('PS') ? 'RSA-PSS' : 'RSASSA-PKCS1-v1_5', hash: `SHA-${alg.slice(2)}` }
}

async function openSession({ host, name }: OAuthContext, key: DpopKey): Promise<DpopSession> {
  const { DpopSession } = await import('@modelcontextprotocol/client')
  try {
    const privateKey = createPrivateKey({ key: key.privateJwk, format: 'jwk' })
    const publicKey = createPublicKey(privateKey)
    return await DpopSession.create({
      keyPair: {
        alg: key.alg as DpopAlg,
        thumbprint: key.thumbprint,
        privateKey: privateKey.toCryptoKey(webAlgorithm(key), false, ['sign']),
        publicKey: publicKey.toCryptoKey(webAlgorithm(key), true, ['verify']),
        publicJwk: publicKey.export({ format: 'jwk' }),
      },
    })
  } catch {
    throw new Fault('store-unavailable', t`the DPoP key of the saved sign-in is damaged`, loginFix(host, name))
  }
}

/** Signs requests to the MCP server if `accessToken` is given, and otherwise to an authorization server. */
export function dpopSigner(context: OAuthContext, key: DpopKey, accessToken?: string): RequestSigner {
  const { dpopNonces } = context.network
  // The two may share an origin, and still have a nonce each (section 9). The SDK would keep only one.
  const serverAt = ({ origin }: URL): string => `${accessToken ? 'resource' : 'authorization'} ${origin}`
  return {
    async headersFor(htm, htu) {
      if (!sessions.has(key)) sessions.set(key, openSession(context, key))
      const session = await sessions.get(key)!
      return { dpop: await session.buildProof({ htm, htu, accessToken, nonce: dpopNonces.get(serverAt(htu)) }) }
    },
    onResponse(headers, url) {
      const nonce = headers.get('dpop-nonce')
      if (nonce) dpopNonces.set(serverAt(url), nonce)
    },
  }
}
