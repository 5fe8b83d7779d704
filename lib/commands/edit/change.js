// set, enable and disable. They find a server wherever it is written, and never write a configFile.
import { isDeepStrictEqual } from 'node:util';
import { isMap, isPair, isSeq } from 'yaml';
import { commandWords } from '../../inventory/dialects/common-keys.js';
import { serversFilePath } from '../../inventory/sources/servers-file.js';
import { describeFault, Fault } from '../../fault/fault.js';
import { isObject } from '../../platform/json/json.js';
import { entriesOfRow, listedServer } from '../../inventory/profile/locate.js';
import { removeItem, setValue } from '../../inventory/profile/patch-edit.js';
import { configLocation, describeLocation, isDisabled } from '../../inventory/profile/profile.js';
import { UsageError } from '../command.js';
import { literalSecretNotes, targetFault } from './add.js';
import { editReport } from './edit-report.js';
import { findSettings } from './find-settings.js';
import { saveAndReport } from './row-edit.js';
import { editServersFile } from './servers-file-edit.js';
import { pathIn, refuseUnknownKeys, replacingOtherSpellings, withChanges, } from './setting-changes.js';
/**
 * Throws if the change made the settings invalid. Settings that were not valid before may stay so, for another reason.
 * Resolves to a line for a secret that the new values name and that is missing, or for a removal that has no effect.
 */
async function checkChange(before, after, changes, host) {
    const { spec } = after;
    const isAboutChange = ({ message }) => Object.keys(changes).some(key => message.includes(key));
    if (spec instanceof Fault) {
        if (!(before.spec instanceof Fault) || isAboutChange(spec))
            throw spec;
        return [describeFault(spec)];
    }
    if (Object.values(changes).includes(null) && isDeepStrictEqual(before, after))
        return ["note: the server's settings are the same as before. Check the key's spelling, and where it is set"];
    const fault = spec.disabled ? undefined : await targetFault(spec, host);
    if (!fault || !isAboutChange(fault))
        return [];
    if (fault.cause === 'invalid-config')
        throw fault;
    return [describeFault(fault)];
}
/** Takes the arguments out of `command`, where they would come before any new `args`. */
function withProgramOnly(settings) {
    const [program, ...args] = commandWords(settings.command, undefined) ?? [];
    if (typeof program !== 'string' || args.length === 0)
        return settings;
    // A string with a space could be read as a command line again.
    return { ...settings, command: /\s/.test(program) ? [program] : program };
}
function changeInFile(context, name, changes, options) {
    return editServersFile(context, options, async (draft) => {
        const found = await draft.find(name);
        if (!found)
            throw new Error(`${name} has just been removed by another program.`);
        const { key, entry: before } = found;
        const settings = draft.servers[key];
        const written = isObject(settings) ? settings : {};
        const kept = 'args' in changes ? withProgramOnly(written) : written;
        await draft.put(key, withChanges(kept, replacingOtherSpellings(changes)), Object.keys(changes));
        const lines = await checkChange(before, (await draft.entries()).get(key), changes, draft.host);
        if ('oauth.store' in changes)
            await draft.resealSecrets(key);
        return lines;
    });
}
function byHand(problem, location) {
    return new Fault('invalid-config', problem, `change it by hand at ${describeLocation(location)}`);
}
/** The map in the row that holds the server's own keys. For a server of a configFile, one is made under `servers`. */
async function settingsNode(found, home) {
    const { row, entry } = found;
    const location = configLocation(row);
    const config = location.node.get('config');
    const listed = found.kind === 'whole-row' ? undefined : await listedServer(row, entry.name, home);
    if (found.kind === 'config-file' && !listed && isMap(config)) {
        const [added, servers] = [location.file.document.createNode({}), config.get('servers')];
        if (isSeq(servers))
            added.set('serverName', entry.name);
        if (isSeq(servers))
            servers.add(added);
        else
            setValue(location.file, config, ['servers', entry.name], added);
        return added;
    }
    const node = listed ? (isPair(listed.item) ? listed.item.value : listed.item) : config;
    if (isMap(node) && !node.anchor)
        return node;
    throw byHand(`the settings of ${entry.name} are an alias, an anchor or an expression`, location);
}
/** dsh does not load a row that is switched off as a whole, whatever its config says. */
function switchRowOn({ row, kind, entry }, { file }) {
    const switches = [row, ...row.overrides].filter(({ node }) => node.has('disabled'));
    if (kind !== 'whole-row' || (row.parent && isDisabled(row.parent)) || switches.some(place => place.file !== file))
        throw byHand(`the row of ${entry.name} is switched off as a whole`, switches.at(-1) ?? row);
    for (const { node } of switches)
        removeItem(node, node.items.find(({ key }) => String(key) === 'disabled'));
}
/** Edits the row's document, and resolves to notes for the user. */
async function changeInRow(found, changes, host) {
    const { home } = host;
    const { row, entry } = found;
    const location = configLocation(row);
    const { file } = location;
    if (/[\\/]node_modules[\\/]/.test(file.path))
        throw new Fault('invalid-config', `${entry.name} comes with another plugin`, `see ${describeLocation(location)}`);
    if (found.kind === 'config-file' && ('command' in changes || 'url' in changes)) {
        const message = `${entry.name} comes from a configFile, which decides on its command or url`;
        throw new Fault('invalid-config', message, 'change it in that file');
    }
    const node = await settingsNode(found, home);
    for (const [key, value] of Object.entries(replacingOtherSpellings(changes)))
        setValue(file, node, pathIn(node.toJS(file.document), key), value ?? undefined);
    if (changes.disabled === false && isDisabled(row))
        switchRowOn(found, location);
    const { config } = location.node.toJS(file.document);
    const after = (await entriesOfRow(row, home, config)).findLast(({ name }) => name === entry.name);
    const lines = await checkChange(entry, after, changes, host);
    // What is wrong may be only an expression, which dsh works out.
    if (after.spec instanceof Fault)
        return [];
    const saidBefore = entry.spec instanceof Fault ? [] : literalSecretNotes(entry.spec);
    return [...lines, ...literalSecretNotes(after.spec).filter(note => !saidBefore.includes(note))];
}
/** Two configFiles that list the same server. They count as one only while their settings stay the same. */
function areDuplicates(a, b) {
    return a.kind === 'config-file' && b.kind === 'config-file' && isDeepStrictEqual(a.entry.spec, b.entry.spec);
}
async function change(context, name, changes, edit, options) {
    const { home } = context.host;
    const { inRow, namesakes, notes } = await findSettings(context.host, name);
    if (inRow) {
        const details = [...(await changeInRow(inRow, changes, context.host)), ...notes];
        for (const other of namesakes) {
            if (areDuplicates(inRow, other))
                await changeInRow(other, changes, context.host);
            // Otherwise the next row with this name would take over, and the server would seem to stay on.
            else if (changes.disabled === true)
                await changeInRow(other, { disabled: true }, context.host);
        }
        return saveAndReport(configLocation(inRow.row).file, context, options.dryRun === true, edit, details);
    }
    const details = [...(await changeInFile(context, name, changes, options)), ...notes];
    return editReport(edit, { ...options, file: serversFilePath(home), details });
}
/** In servers.json, a literal secret among the new values goes to our store. */
export async function changeServer(context, name, changes, options = {}) {
    if ('serverName' in changes || 'name' in changes)
        throw new UsageError('a server cannot be renamed; remove it, and add it under the new name');
    const set = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== null));
    refuseUnknownKeys(withChanges({}, set));
    const edit = { action: 'change', object: `${Object.keys(changes).join(', ')} of ${name}` };
    return change(context, name, changes, edit, options);
}
/** `false` is written out, since the row's own keys or a configFile may say `true`. */
export function enableServer(context, name, options = {}) {
    return change(context, name, { disabled: false }, { action: 'enable', object: name }, options);
}
export function disableServer(context, name, options = {}) {
    return change(context, name, { disabled: true }, { action: 'disable', object: name }, options);
}
