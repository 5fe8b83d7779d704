// Workspaces, their own servers, and what the user has decided about both.
import { approveShownEntry, listTrust } from '../commands/trust.js';
import { extractSecrets } from '../settings/secrets/extract-secrets.js';
import { excerpt, MASK } from '../fault/redact.js';
import { realPath } from '../platform/paths.js';
import { projectFolderOf, shownFolder } from '../consent/folders/folder.js';
import { settingsText } from '../consent/project-approval.js';
import { TrustStore } from '../consent/folders/trust-store.js';
import { Refused } from './problem.js';
import { serverSummaryOf } from './views.js';
/** An entry runs only while it is approved, and a conversation of its workspace has it. */
export function runningProjectServer({ allServers }, { name, folder }) {
    return allServers().find(server => server.name === name && server.snapshot.spec?.project === folder);
}
function liveStateOf(context, entry, jobs) {
    const server = runningProjectServer(context, entry);
    if (!server)
        return undefined;
    const { state, fault, signedIn, signInStep } = serverSummaryOf(server.snapshot, jobs?.runningFor(entry), false);
    return { state, fault, signedIn, signInStep };
}
function projectServerOf(context, entry, jobs) {
    const { name, digest, approval, variables, fault } = entry;
    const { settings, secrets } = extractSecrets(name, entry.settings);
    return {
        name: excerpt(name, 64),
        digest,
        approval,
        // A project's file may not name a stored secret, so each such name stands where a literal one was.
        settings: settingsText({ settings }).replace(/\$\{secret:\w+\}/g, MASK),
        isMasked: Object.keys(secrets).length > 0,
        isLocal: settings.command !== undefined,
        variables,
        fault,
        live: liveStateOf(context, entry, jobs),
    };
}
/** dsh's workspaces, and each other folder in which the user has allowed something. */
export async function foldersOf(context, jobs) {
    const workspaces = context.workspaces().map(realPath);
    const { folders, projectServers } = (await listTrust(context, workspaces)).json;
    const trusted = folders.filter(decision => decision.trusted).map(({ folder }) => folder);
    const withApprovals = projectServers.filter(({ approval }) => approval === 'approved').map(({ folder }) => folder);
    return [...new Set([...workspaces, ...workspaces.map(projectFolderOf), ...trusted, ...withApprovals])].map(path => ({
        path,
        label: shownFolder(path),
        trusted: TrustStore.of(context.host.home).trusts(path) === true,
        servers: projectServers.filter(({ folder }) => folder === path).map(entry => projectServerOf(context, entry, jobs)),
    }));
}
/** A masked value could be a script that the entry runs, so only an entry that was shown whole is approved. */
export async function approveProjectServer(context, shown) {
    const folder = (await foldersOf(context)).find(({ path }) => path === shown.folder);
    const server = folder?.servers.find(({ name, digest }) => name === shown.name && digest === shown.digest);
    if (!server)
        throw new Refused('changed-again');
    if (server.isMasked)
        throw new Refused('masked');
    await approveShownEntry(context, shown);
}
