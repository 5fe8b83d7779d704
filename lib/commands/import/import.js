// import and add-json: copy servers from another client, or from a pasted text, into servers.json.
import { describeFault, Fault } from '../../fault/fault.js';
import { UsageError } from '../command.js';
import { addServers } from '../edit/add.js';
import { withChanges } from '../../inventory/edit/setting-changes.js';
import { planImport } from './import-plan.js';
import { findServers, serversInSnippet } from './import-sources.js';
export function canBeCopied({ skipped, fault }) {
    return !skipped && !fault;
}
export function candidateLines({ name, client, place, details, skipped, fault }) {
    if (fault)
        return [`✗ ${name} cannot be copied. ${describeFault(fault)}`];
    if (skipped)
        return [`- ${name} (${place}) is left out: ${skipped}`];
    return [`${name}, from ${client} (${place})`, ...details.map(line => line.replace(/^(?! )/, '  '))];
}
function copy(context, planned, options) {
    for (const { settings = {} } of planned)
        options.check?.(settings);
    const servers = planned.map(({ candidate, settings, mark }) => [
        candidate.name,
        { ...settings, ...options.keys, ...mark },
    ]);
    return addServers(context, Object.fromEntries(servers), { ...options, isPlanned: true });
}
function changedMeanwhile() {
    return new Fault('invalid-config', 'the servers changed after they were listed, so none was copied', 'try again');
}
/** What `importServers` would copy. `what` is a client or a file; left out, it means every client. */
export async function listImports(context, what) {
    const { servers, faults } = await findServers(what, context.host, context.workspaces?.());
    const planned = await planImport(context, servers, { renames: true });
    return { candidates: planned.map(({ candidate }) => candidate), faults: faults.map(fault => fault.toJSON()) };
}
/** Copies all the candidates with these ids, as `listImports` showed them, or none. */
export async function importServers(context, what, ids, options = {}) {
    const { servers } = await findServers(what, context.host, context.workspaces?.());
    const wanted = new Set(ids);
    const planned = await planImport(context, servers, { renames: true });
    const chosen = planned.filter(({ candidate, settings }) => settings && wanted.has(candidate.id));
    if (chosen.length === 0 || chosen.length < wanted.size)
        throw changedMeanwhile();
    return copy(context, chosen, options);
}
function withClientSecret(servers, secret) {
    const [server, ...others] = servers;
    if (!server || server.settings.command !== undefined || others.length > 0)
        throw new UsageError('--client-secret is for one hosted server; if the JSON has several, give the NAME of one');
    return [{ ...server, settings: withChanges(server.settings, { 'oauth.clientSecret': secret }) }];
}
/** Throws if any server of the snippet cannot be added. */
async function planSnippet(context, text, name, { clientSecret }) {
    const found = await serversInSnippet(text, name, context.host);
    const servers = clientSecret === undefined ? found : withClientSecret(found, clientSecret);
    const planned = await planImport(context, servers, { renames: false });
    const refused = planned.find(({ candidate }) => candidate.fault)?.candidate;
    if (refused?.fault)
        throw new Fault(refused.fault.cause, `${refused.name}: ${refused.fault.message}`, refused.fault.fix);
    return planned;
}
/** Adds all the servers of a vendor's snippet, or none. `name` names its only server, or picks one of several. */
export async function addJson(context, text, name, options = {}) {
    const planned = await planSnippet(context, text, name, options);
    const { lines, ...report } = await copy(context, planned, options);
    const shown = planned.flatMap(({ candidate }) => [`${candidate.name}:`, ...candidate.details]);
    return { ...report, lines: [lines[0], ...shown, ...lines.slice(1)] };
}
