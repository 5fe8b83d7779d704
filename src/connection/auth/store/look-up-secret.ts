// What a host's `lookUp` does for `secret:NAME`. The store is loaded only then.
import { storedName } from '../../../settings/secrets/secret-references.ts'
import type { Host } from '../../../platform/host.ts'

export async function lookUpSecret(name: string, host: Host): Promise<string> {
  const { SecretStore } = await import('./secret-store.ts')
  return new SecretStore(host).read(storedName(name))
}
