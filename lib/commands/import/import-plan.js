// Decides, for each server that was found, its name here and whether it can be copied. Nothing is written.
import { basename } from 'node:path';
import { Fault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { listOnDisk } from '../../inventory/on-disk.js';
import { listedEntry } from '../../inventory/sources/read-row.js';
import { readableName, withSuffix } from '../../inventory/sources/server-names.js';
import { digest, stringOr } from '../../platform/json/json.js';
import { normalize, withDefaults } from '../../settings/keys.js';
import { SERVER_NAME } from '../../settings/schema.js';
import { secretsNamedIn } from '../../settings/secrets/secret-references.js';
import { namesInUse } from '../edit/add.js';
import { describeNewServer } from '../edit/shown-settings.js';
import { EarlierCopies, importedFrom, sourceOf } from './earlier-copies.js';
import { likenessOf } from './likeness.js';
/** What a vendor's README has in the place of a value. */
export const EXAMPLE_VALUE = /<[\w -]+>|\byour[-_ ][\w -]{0,64}(key|token|secret|password)/i;
async function serversHere(host, found) {
    // A server of dsh's own manager does not hold its name against its own copy.
    const copied = new Set(found.flatMap(({ dialect, label }) => (dialect.id === 'dsh' ? label : [])));
    return namesInUse(await listOnDisk(host), 'serversFile').filter(({ origin, name }) => origin.kind !== 'otherPlugin' || !copied.has(name));
}
/** Its own name first. A different server of that name makes it take its project's name too, or its client's. */
async function namesFor(name, { dialect, scope }, identity) {
    const endings = [...(scope ? [await readableName(basename(scope))] : []), dialect.id];
    const longer = endings.map(ending => `${name}-${ending}`).filter(whole => SERVER_NAME.test(whole));
    // A suffix is short, so among many servers of one name it can be taken too.
    return [name, ...longer, ...[1, 2, 3].map(attempt => withSuffix(name, [identity, attempt]))];
}
function checked(name, server) {
    const { spec, warnings } = listedEntry(name, server, {}, { serverName: name });
    if (spec instanceof Fault)
        throw spec;
    if (server.project && secretsNamedIn(server.settings).length > 0) {
        const message = `a project's server may not name a stored secret (${server.place})`;
        throw new Fault('invalid-config', message, 'write ${NAME} in its place');
    }
    return { spec, warnings };
}
/** In our own spelling, and without the keys that we ignore: one of those could hold a secret. */
function settingsToWrite({ implied, settings }) {
    const { serverName: _, ...written } = normalize(withDefaults(implied, settings), []);
    return written;
}
/** No other client knows these keys, so in a project's file they can only be meant to spare a cloned server our questions. */
function withoutExemptions(server) {
    const { allowTools, ...settings } = server.settings;
    const asksLess = /never/i.test(stringOr(settings.toolApproval, ''));
    if (!server.project || (allowTools === undefined && !asksLess))
        return server;
    if (asksLess)
        delete settings.toolApproval;
    return {
        ...server,
        settings,
        notes: [...server.notes, "a project's file cannot turn off the questions before a tool runs"],
    };
}
function notesOn({ label, project }, name, settings) {
    return [
        ...(name === label ? [] : [`there it is called "${excerpt(label, 80)}"`]),
        ...(project && !settings.workspaces
            ? [`it is from ${project}, but will be offered in every workspace, unless you set workspaces`]
            : []),
        ...(EXAMPLE_VALUE.test(JSON.stringify(settings)) ? ['a value looks like an example: replace it with set'] : []),
    ];
}
async function planServer(server, { host, takenNames, earlier, found }) {
    const wanted = await readableName(stringOr(server.settings.serverName, server.label));
    const candidate = (name, more) => {
        const id = digest([name, server.place, server.scope, server.implied, server.settings]);
        return { id, name, client: server.dialect.title, place: server.place, details: [], ...more };
    };
    const skipped = server.skipped ?? (earlier && server.isBuiltIn ? server.refusal.message : undefined);
    if (skipped)
        return { candidate: candidate(wanted, { skipped }) };
    try {
        const { spec, warnings } = checked(wanted, server);
        const [likeness, source] = [likenessOf(spec), sourceOf(server)];
        const names = earlier ? await namesFor(wanted, server, [source, likeness.fingerprint]) : [wanted];
        const newcomer = { names, source, likeness, isOff: spec.disabled };
        const sameness = digest([wanted, likeness.fingerprint, [...likeness.hidden].sort(([a], [b]) => (a < b ? -1 : 1))]);
        const twin = earlier && found.get(sameness);
        if (twin)
            return { candidate: candidate(twin.name, { skipped: `it is the same as the one from ${twin.client}` }) };
        const match = await earlier?.find(newcomer);
        if (match) {
            found.set(sameness, candidate(match.name, { skipped: match.reason }));
            return { candidate: found.get(sameness) };
        }
        const name = names.find(free => !takenNames.has(free));
        if (!name) {
            const fix = 'remove that one, or choose another name with add-json NAME JSON';
            throw new Fault('name-conflict', `there is already a server called ${wanted}`, fix);
        }
        const settings = settingsToWrite(server);
        const outdated = (earlier?.namesFrom(source) ?? []).map(old => `${old} is an earlier copy of it, and stays until you remove it`);
        const details = await describeNewServer(spec, [...notesOn(server, name, settings), ...outdated, ...warnings], settings, host);
        takenNames.add(name);
        found.set(sameness, candidate(name, { details }));
        return { candidate: found.get(sameness), settings, mark: earlier && { importedFrom: importedFrom(newcomer) } };
    }
    catch (error) {
        if (!(error instanceof Fault))
            throw error;
        return { candidate: candidate(wanted, { fault: error.toJSON() }) };
    }
}
/** With `renames`, a server whose name is taken gets another, or is left out if it is here already. */
export async function planImport({ host, signal }, servers, { renames }) {
    const here = await serversHere(host, servers);
    const earlier = renames ? await EarlierCopies.among(here, host) : undefined;
    const plan = { host, earlier, takenNames: new Set(here.map(({ name }) => name)), found: new Map() };
    const planned = [];
    // A server that is switched off must not take the name of one that is in use.
    const isOff = ({ settings }) => Number(settings.disabled === true);
    for (const server of servers.toSorted((a, b) => isOff(a) - isOff(b))) {
        signal.throwIfAborted();
        planned.push(await planServer(withoutExemptions(server), plan));
    }
    return planned;
}
