import { readProfile } from '../inventory/profile/profile.js';
import { activeServers, findServer } from '../servers/servers.js';
import { withProgress, withServers } from './configured-servers.js';
import { countOtherTools } from './other-tools.js';
const OWN_CONNECTIONS = '(This command made its own connections. To see the state of a running dsh, use /mcp there.)';
async function hints(host, shown) {
    const { listHints } = await import('../commands/profile-checks.js');
    return listHints(await readProfile(host.home, host.profile), host, shown);
}
export function runWithServers({ name, command, words, flags }, context) {
    const { host, signal } = context;
    let hasServers = false;
    const run = async (servers) => {
        hasServers = true;
        const shown = command.needs === 'connections' ? activeServers(words[0] ? [findServer(servers, words[0])] : servers) : [];
        await Promise.all(shown.map(server => server.connect(signal)));
        const uncounted = await countOtherTools(shown, servers);
        const report = await command.run({ ...context, servers }, words, flags);
        for (const note of uncounted)
            host.warn(note);
        const notes = [
            ...(name === 'list' ? await hints(host, servers.length) : []),
            ...(shown.length > 0 || name === 'doctor' ? [OWN_CONNECTIONS] : []),
        ];
        return { ...report, lines: [...report.lines, ...notes] };
    };
    const isForAll = (name === 'list' || name === 'doctor') && !words[0];
    const awaited = (servers) => servers.filter(server => isForAll || server.name === words[0]);
    return withServers(host, servers => withProgress(awaited(servers), () => run(servers))).catch((error) => {
        // The doctor reports a file that cannot be read as one of its findings.
        if (hasServers || name !== 'doctor')
            throw error;
        return run([]);
    });
}
