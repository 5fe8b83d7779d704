// All that the user has allowed: tools, folders, and the servers of projects.
import { allowed } from '../commands/allowed.js';
import { changeServer } from '../commands/edit/change.js';
import { approveShownEntry, listTrust, withdrawApproval } from '../commands/trust.js';
import { Allowances } from '../consent/calls/allowances.js';
import { readProjectFile } from '../inventory/sources/project-file.js';
import { extractSecrets } from '../settings/secrets/extract-secrets.js';
import { excerpt } from '../fault/redact.js';
import { realPath } from '../platform/paths.js';
import { isForWorkspace, projectFolderOf, shownFolder } from '../consent/folders/folder.js';
import { decideOnEntry, settingsText } from '../consent/project-approval.js';
import { TrustStore } from '../consent/folders/trust-store.js';
import { findServer } from '../servers/servers.js';
import { editAndWait } from './edits.js';
import { problemOf, Refused } from './problem.js';
import { withoutSecretNames } from './settings/hidden-text.js';
import { serverSummaryOf } from './views.js';
/** An entry runs only while it is approved, and a conversation of its workspace has it. */
export function runningProjectServer({ allServers }, { name, folder }) {
    return allServers().find(server => server.name === name && server.snapshot.spec?.project === folder);
}
function liveStateOf(context, entry, jobs) {
    const server = runningProjectServer(context, entry);
    if (!server)
        return undefined;
    const { state, fault, signedIn, signInStep, running } = serverSummaryOf(server.snapshot, jobs?.runningFor(entry), false);
    return { state, fault, signedIn, signInStep, running };
}
function obstacleTo({ servers }, { name, folder, settings }) {
    const isHere = ({ snapshot: { spec } }) => !spec || isForWorkspace(spec, folder);
    if (servers.some(server => server.name === name && isHere(server)))
        return 'shadowed';
    return settings.disabled === true ? 'off' : undefined;
}
function projectServerOf(context, entry, jobs) {
    const { name, digest, approval, variables, fault } = entry;
    const { settings, secrets } = extractSecrets(name, entry.settings);
    return {
        name: excerpt(name, 64),
        digest,
        approval,
        // A project's file may not name a stored secret, so each such name stands where a literal one was.
        settings: withoutSecretNames(settingsText({ settings })),
        isMasked: Object.keys(secrets).length > 0,
        effect: settings.command === undefined ? 'connects' : settings.sandbox ? 'runsInSandbox' : 'runs',
        variables,
        fault,
        obstacle: obstacleTo(context, entry),
        live: liveStateOf(context, entry, jobs),
    };
}
/** dsh's workspaces, and each other folder about which the user has decided something. */
async function foldersOf(context, jobs) {
    const workspaces = context.workspaces().map(realPath);
    const { folders, projectServers } = (await listTrust(context, workspaces)).json;
    const others = [...folders, ...projectServers].map(({ folder }) => folder).sort();
    return [...new Set([...workspaces, ...workspaces.map(projectFolderOf), ...others])].map(path => {
        const decision = TrustStore.of(context.host.home).decisionFor(path);
        return {
            path,
            label: shownFolder(path),
            trust: decision ? (decision.trusted ? 'trusted' : 'refused') : 'undecided',
            decidedFor: decision && decision.folder !== path ? shownFolder(decision.folder) : undefined,
            coversRepository: decision?.checkout !== undefined,
            servers: projectServers
                .filter(({ folder }) => folder === path)
                .map(entry => projectServerOf(context, entry, jobs)),
        };
    });
}
async function allowedTools(context) {
    const views = (await allowed(context)).json.allowed;
    const groups = Map.groupBy(views, ({ server, project = '', conversation = '' }) => [server, project, conversation].join('\0'));
    return [...groups.keys()].sort().map(key => {
        const group = groups.get(key);
        const { server, project, conversation } = group[0];
        // A tool that each workspace defines in another way is allowed once for each.
        const tools = Array.from(Map.groupBy(group, ({ tool }) => tool), ([name, given]) => ({
            name,
            label: excerpt(name, 128),
            underReadOnly: given.some(({ underReadOnly }) => underReadOnly),
            inPlanMode: given.some(({ inPlanMode }) => inPlanMode),
            holds: given.some(({ state }) => state === 'holds'),
        }));
        return { name: server, folder: project, conversation, tools };
    });
}
function allowedBySettings({ name, snapshot: { spec } }) {
    if (spec?.toolApproval === 'never')
        return [{ name, key: 'toolApproval', patterns: '' }];
    return spec?.allowTools?.length
        ? [{ name, key: 'allowTools', patterns: excerpt(spec.allowTools.join(', '), 500) }]
        : [];
}
/** A file that cannot be read costs only its own part. */
export async function permissionsOf(context, jobs) {
    const asProblem = (error) => ({ problem: problemOf(error) });
    return {
        tools: await allowedTools(context).catch(asProblem),
        bySettings: context.servers.flatMap(allowedBySettings),
        folders: await foldersOf(context, jobs).catch(asProblem),
    };
}
export async function waitingProjects(context, jobs) {
    const needsUser = ({ approval, fault, obstacle, live }) => fault ?? live?.fault ?? live?.signInStep ?? (!obstacle && (approval === 'new' || approval === 'changed'));
    const folders = (await foldersOf(context, jobs)).filter(({ trust }) => trust !== 'refused');
    return folders.flatMap(({ servers }) => servers).filter(needsUser).length;
}
/** Unlike `disallow`, it leaves alone what a server of this name is allowed in another place. */
export async function takeBack({ host }, { name, folder, conversation, tool }) {
    const store = new Allowances(host);
    // Only this says so if the file cannot be read.
    await store.all();
    await store.remove(one => one.server === name &&
        one.project === folder &&
        one.conversation === conversation &&
        one.tool === (tool ?? one.tool));
}
/** The value is written out, since with none that of the row or of a configFile would apply. */
export async function takeBackSetting(context, { name, key }) {
    // Otherwise `toolApproval: always` could be loosened this way.
    if (!allowedBySettings(findServer(context.servers, name)).some(one => one.key === key))
        throw new Refused('changed-again');
    const changes = { [key]: key === 'allowTools' ? [] : 'auto' };
    return editAndWait(context, name, () => changeServer(context, name, changes), 'disallowed');
}
/** The "no" is for the entry as it is now, so that no card asks about it. Its tools' permissions go too. */
export async function refuseProjectServer(context, { name, folder }) {
    const entry = (await readProjectFile(realPath(folder))).find(other => other.name === name);
    if (entry)
        await decideOnEntry(context.host, entry, false);
    await withdrawApproval(context, name, folder);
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
