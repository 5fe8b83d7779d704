/** `onAccountChange` is called at each sign-in and logout, in this process or another. */
export async function openAccess(spec, target, host, onAccountChange) {
    if (target.kind === 'stdio')
        return { target };
    const { Network } = await import('../net/network.js');
    const network = new Network(target);
    if (target.auth === 'none' || target.auth === 'bearer') {
        const { ConfiguredCredentials } = await import('./configured.js');
        return { target, network, authorizer: new ConfiguredCredentials(spec, target, host) };
    }
    const { OAuth } = await import('./oauth/oauth.js');
    const oauth = new OAuth({ name: spec.serverName, target, network, host }, () => {
        network.cookies.clear();
        onAccountChange();
    });
    return { target, network, authorizer: oauth, oauth };
}
export async function closeAccess(access) {
    if (!access?.network)
        return;
    await access.authorizer.close();
    await access.network.close();
}
