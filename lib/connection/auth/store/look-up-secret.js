// What a host's `lookUp` does for `secret:NAME`. The store is loaded only then.
import { storedName } from '../../../settings/secrets/secret-references.js';
export async function lookUpSecret(name, host) {
    const { SecretStore } = await import('./secret-store.js');
    return new SecretStore(host).read(storedName(name));
}
