// Adding servers: to servers.json, or as a row of one profile.
import { stringify } from 'yaml';
import { readRow } from '../../inventory/sources/read-row.js';
import { writtenSecrets } from '../../settings/secrets/configured-secrets.js';
import { extractSecrets } from '../../settings/secrets/extract-secrets.js';
import { secretsNamedIn } from '../../settings/secrets/secret-references.js';
import { SERVERS_FILE, serversFilePath } from '../../inventory/sources/servers-file.js';
import { resolveTarget } from '../../settings/target.js';
import { describeFault, Fault, toFault } from '../../fault/fault.js';
import { excerpt, redactUrls } from '../../fault/redact.js';
import { ignore } from '../../platform/time.js';
import { managedServers } from '../../inventory/profile/manager.js';
import { isBuiltIn, ourServerNames, readProfile, serverNameIn } from '../../inventory/profile/profile.js';
import { addReport } from './edit-report.js';
import { insertRow, requirePackage, saveAndReport } from './row-edit.js';
import { editServersFile } from './servers-file-edit.js';
/** What would stop the server before it is even started or reached, such as a missing secret. */
export function targetFault(spec, host) {
    return resolveTarget({ ...spec, workspace: host.cwd }, host).then(ignore, toFault);
}
/** Throws if the server could never work. Otherwise gives its settings as they may be shown, and notes for the user. */
export async function describeNewServer({ spec, warnings }, settings, host) {
    if (spec instanceof Fault)
        throw spec;
    const fault = await targetFault(spec, host);
    if (fault?.cause === 'invalid-config')
        throw fault;
    // No line folding: a secret that is split over two lines would not be found.
    const shown = redactUrls(writtenSecrets(spec).maskFault(stringify(settings, { lineWidth: 0 })));
    return [
        shown.trimEnd().replace(/^/gm, '  '),
        ...warnings.map(warning => `note: ${warning}`),
        ...(secretsNamedIn(spec.args).length > 0 ? ['note: other users can see a secret in args in the process list'] : []),
        ...(fault ? [describeFault(fault)] : []),
    ];
}
/** A row keeps what the user typed, so it may now hold a secret. */
export function literalSecretNotes({ url, proxy, headers, env, args, oauth }) {
    const { keys } = extractSecrets('', { url, proxy, headers, env, args, oauth }, []);
    return keys.map(key => key === 'args'
        ? 'note: a key in args is now in the file, and other users can see it in the process list'
        : `note: the value of ${key.replace(/^(env|headers)\./, '')} is now in the file. Write \${NAME} in its place to keep it out`);
}
/** The names that a new server cannot have in this profile, apart from those in servers.json. */
async function namesInProfile(profile, home) {
    return [
        ...(await ourServerNames(profile.rows, home)),
        ...managedServers(profile).map(({ name }) => name),
        ...profile.rows.filter(isBuiltIn).map(serverNameIn),
    ];
}
function nameTaken(name) {
    const fix = 'choose another name, or remove or migrate that one';
    return new Fault('name-conflict', `there is already a server called ${excerpt(name, 64)}`, fix);
}
/** Adds all of these servers to servers.json, or none. Their keys are their names. A literal secret goes to our store. */
export async function addServers(context, servers, options = {}) {
    const { home, profile } = context.host;
    const inProfile = await namesInProfile(await readProfile(home, profile), home);
    const names = [];
    const details = await editServersFile(context, options, async (draft) => {
        const taken = new Set([...inProfile, ...[...(await draft.entries()).values()].map(({ name }) => name)]);
        for (const [key, settings] of Object.entries(servers)) {
            if (Object.hasOwn(draft.servers, key))
                throw nameTaken(key);
            await draft.put(key, settings);
        }
        const [entries, written] = [await draft.entries(), draft.servers];
        const lines = [];
        for (const key of Object.keys(servers)) {
            const entry = entries.get(key);
            if (taken.has(entry.name))
                throw nameTaken(entry.name);
            taken.add(entry.name);
            names.push(entry.name);
            lines.push(...(await describeNewServer(entry, { [entry.name]: written[key] }, draft.host)));
        }
        return lines;
    });
    return addReport(names, SERVERS_FILE, { ...options, file: serversFilePath(home), details });
}
/** Adds one server as a row of the host's profile. */
export async function addRow(context, name, settings, { dryRun = false } = {}) {
    const { host } = context;
    const config = { serverName: name, ...settings };
    const entry = (await readRow(config, 'unnamed', host.home))[0];
    const details = [...(await describeNewServer(entry, config, host)), ...literalSecretNotes(entry.spec)];
    const profile = await readProfile(host.home, host.profile);
    requirePackage(profile);
    if ((await namesInProfile(profile, host.home)).includes(entry.name))
        throw nameTaken(entry.name);
    insertRow(profile, name, config);
    const edit = { action: 'add', object: `${name} to the profile ${profile.name}` };
    return saveAndReport(profile.file, context, dryRun, edit, details);
}
