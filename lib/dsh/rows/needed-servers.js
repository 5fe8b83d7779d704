// The servers that a run cannot do without: those with failOnStartupError, and those that DSH_MCP_SERVERS names.
import { describeFault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { realPath } from '../../platform/paths.js';
import { abortable, ignore } from '../../platform/time.js';
import { exitOf, servesWebPage, startsWithFailedRows } from '../features.js';
const SELECTION = 'DSH_MCP_SERVERS';
/** The only servers that this run has, if the user has chosen some. */
export function selectedServers(host) {
    const names = host.variable(SELECTION, true)?.split(/[\s,，]+/);
    return names && new Set(names.filter(Boolean));
}
function faultsOf(members, host, why) {
    return members.flatMap(({ listed, server }) => {
        const { fault, refusal = fault } = server.forWorkspace(realPath(host.cwd)).snapshot;
        return listed.isNeeded && refusal ? `MCP server ${server.name} (${why}): ${describeFault(refusal)}` : [];
    });
}
function missingNames(members, names) {
    const fileFaults = members.flatMap(({ listed }) => listed.standing === 'unreadable' ? describeFault(listed.fault) : []);
    return [...names].flatMap(name => {
        const standings = members.flatMap(({ listed }) => (listed.name === name ? listed.standing : []));
        if (standings.some(standing => standing !== 'off' && standing !== 'shadowed'))
            return [];
        const why = standings.length > 0 ? 'it is disabled' : ['this workspace has no server of that name', ...fileFaults].join('; ');
        return `MCP server ${excerpt(name, 64)} (${SELECTION}): ${why}`;
    });
}
/** Resolves if the headless run may go on, or once `ended` aborts. `members` are all the servers that it has. */
export async function endRunUnlessMet(ctx, host, members, ended) {
    const only = selectedServers(host);
    const problems = [
        ...faultsOf(members, host, only ? SELECTION : 'failOnStartupError'),
        ...missingNames(members, only ?? new Set()),
    ];
    if (problems.length === 0)
        return;
    for (const problem of problems)
        host.warn(`the run ends, since it needs the ${problem}`);
    const exit = exitOf(ctx);
    if (!exit)
        throw new Error(problems.join('\n'));
    exit(1);
    // dsh calls the model as soon as its rows have started, so this one does not.
    await abortable(new Promise(ignore), ended).catch(ignore);
}
/** For a dsh that is neither headless nor `dsh web`, where the user can mend the server. There a row fails, as the built-in bridge's does. */
export async function failRowUnlessMet(ctx, host, members) {
    // At a reload, a conflict may be only with the old row.
    const problems = faultsOf(members.filter(({ listed }) => listed.standing !== 'conflict'), host, 'failOnStartupError');
    // Where dsh starts without a failed row, failing would only hide the server and its fault, and end its retries.
    if (problems.length > 0 && !servesWebPage(ctx) && !(await startsWithFailedRows()))
        throw new Error(problems.join('\n'));
}
