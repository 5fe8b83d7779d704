// The network and the credentials for one target. They outlive a connection, and so does a sign-in in progress.
import type { Spec } from '../../settings/schema.ts'
import type { HttpTarget, StdioTarget, Target } from '../../settings/target.ts'
import type { Network } from '../net/network.ts'
import type { Host } from '../../platform/host.ts'
import type { Authorizer } from './authorizer.ts'
import type { OAuth } from './oauth/oauth.ts'

export interface HttpAccess {
  readonly target: HttpTarget
  readonly network: Network
  readonly authorizer: Authorizer
  /** The authorizer, where it is OAuth. */
  readonly oauth?: OAuth
}

export type Access = HttpAccess | { readonly target: StdioTarget; readonly network?: never; readonly oauth?: never }

/** `onAccountChange` is called at each sign-in and logout, in this process or another. */
export async function openAccess(spec: Spec, target: Target, host: Host, onAccountChange: () => void): Promise<Access> {
  if (target.kind === 'stdio') return { target }
  const { Network } = await import('../net/network.ts')
  const network = new Network(target)
  if (target.auth === 'none' || target.auth === 'bearer') {
    const { ConfiguredCredentials } = await import('./configured.ts')
    return { target, network, authorizer: new ConfiguredCredentials(spec, target, host) }
  }
  const { OAuth } = await import('./oauth/oauth.ts')
  const oauth = new OAuth({ name: spec.serverName, target, network, host }, () => {
    network.cookies.clear()
    onAccountChange()
  })
  return { target, network, authorizer: oauth, oauth }
}

export async function closeAccess(access: Access | undefined): Promise<void> {
  if (!access?.network) return
  await access.authorizer.close()
  await access.network.close()
}
