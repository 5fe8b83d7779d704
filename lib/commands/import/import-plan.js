// Decides, for each server that was found, its name here and whether it can be copied. Nothing is written.
import { normalize, withDefaults } from '../../settings/keys.js';
import { listedEntry } from '../../inventory/sources/read-row.js';
import { SERVER_NAME } from '../../settings/schema.js';
import { extractSecrets } from '../../settings/secrets/extract-secrets.js';
import { secretsNamedIn } from '../../settings/secrets/secret-references.js';
import { readableName, withSuffix } from '../../inventory/sources/server-names.js';
import { Fault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { digest } from '../../platform/json/json.js';
import { namesInUse } from '../edit/add.js';
import { describeNewServer } from '../edit/shown-settings.js';
import { listOnDisk } from '../../inventory/on-disk.js';
/** What a vendor's README has in the place of a value. */
const EXAMPLE_VALUE = /<[\w -]+>|\byour[-_ ][\w -]{0,64}(key|token|secret|password)/i;
/** What a server runs or reaches, whether its secrets are written out or stored. */
function endpointOf({ command = '', args, url = '', cwd }) {
    const { settings } = extractSecrets('', { command, args, url, cwd });
    return JSON.stringify(settings).replace(/\$\{secret:\w+\}/g, '');
}
/** The names in use, each with its server's endpoint where that is known. */
async function endpointsInUse({ host }, found) {
    // A server of dsh's own manager does not hold its name against its own copy.
    const copied = new Set(found.flatMap(({ dialect, label }) => (dialect.id === 'dsh' ? label : [])));
    const list = namesInUse(await listOnDisk(host), 'serversFile').filter(({ origin, name }) => origin.kind !== 'otherPlugin' || !copied.has(name));
    return new Map(list.toReversed().map(({ name, spec }) => [name, spec && endpointOf(spec)]));
}
/** Its own name first. A different server of that name makes it take its client's name too. */
function namesFor(name, endpoint, { dialect }) {
    return [name, ...[`${name}-${dialect.id}`].filter(longer => SERVER_NAME.test(longer)), withSuffix(name, endpoint)];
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
async function plan(server, inUse, { host }, renames) {
    const { serverName } = server.settings;
    const wanted = await readableName(typeof serverName === 'string' ? serverName : server.label);
    const candidate = (name, more) => {
        const id = digest([name, server.place, server.implied, server.settings]);
        return { id, name, client: server.dialect.title, place: server.place, details: [], ...more };
    };
    if (server.skipped)
        return { candidate: candidate(wanted, { skipped: server.skipped }) };
    try {
        const { spec, warnings } = checked(wanted, server);
        const endpoint = endpointOf(spec);
        const names = renames ? namesFor(wanted, endpoint, server) : [wanted];
        const twin = renames ? names.find(name => inUse.get(name) === endpoint) : undefined;
        if (twin)
            return { candidate: candidate(twin, { skipped: 'a server of this name and command or URL is here already' }) };
        const name = names.find(free => !inUse.has(free));
        if (!name) {
            const fix = 'remove that one, or choose another name with add-json NAME JSON';
            throw new Fault('name-conflict', `there is already a server called ${wanted}`, fix);
        }
        const settings = settingsToWrite(server);
        const notes = [
            ...(name === server.label ? [] : [`there it is called "${excerpt(server.label, 80)}"`]),
            ...warnings,
            ...(EXAMPLE_VALUE.test(JSON.stringify(settings)) ? ['a value looks like an example: replace it with set'] : []),
        ];
        const details = await describeNewServer(spec, notes, settings, host);
        inUse.set(name, endpoint);
        return { candidate: candidate(name, { details }), settings };
    }
    catch (error) {
        if (!(error instanceof Fault))
            throw error;
        return { candidate: candidate(wanted, { fault: error.toJSON() }) };
    }
}
/** With `renames`, a server whose name is taken gets another, or is left out if it is the same server. */
export async function planImport(context, servers, { renames }) {
    const inUse = await endpointsInUse(context, servers);
    const planned = [];
    // A server that is switched off must not take the name of one that is in use.
    const isOff = ({ settings }) => Number(settings.disabled === true);
    for (const server of servers.toSorted((a, b) => isOff(a) - isOff(b))) {
        context.signal.throwIfAborted();
        planned.push(await plan(server, inUse, context, renames));
    }
    return planned;
}
