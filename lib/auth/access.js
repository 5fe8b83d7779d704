import { Network } from '../net/network.js';
import { ConfiguredCredentials } from './configured.js';
import { OAuth } from './oauth/oauth.js';
/** `onAccountChange` hears of each sign-in and logout, in this process or another. */
export function openAccess(spec, target, host, onAccountChange) {
    if (target.kind === 'stdio')
        return { target };
    const network = new Network(target);
    if (target.auth === 'none' || target.auth === 'bearer') {
        return { target, network, authorizer: new ConfiguredCredentials(spec, target, host) };
    }
    const oauth = new OAuth({ name: spec.serverName, target, network, host }, onAccountChange);
    return { target, network, authorizer: oauth, oauth };
}
export async function closeAccess(access) {
    if (!access?.network)
        return;
    await access.authorizer.close();
    await access.network.close();
}
