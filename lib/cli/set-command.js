// set in a terminal: from its words to changes.
import { UsageError, userPath } from '../commands/command.js';
import { changeServer } from '../commands/edit/change.js';
import { editsFrom } from '../commands/edit/typed-values.js';
import { editOptions } from '../commands/table.js';
import { realPath } from '../platform/paths.js';
export function setCommand(context, [name, ...pairs], flags) {
    const unset = (flags.unset ?? []).map(key => [key, null]);
    if (pairs.length + unset.length === 0)
        throw new UsageError('set takes KEY=VALUE, or --unset KEY');
    const { changes, listChanges } = editsFrom(pairs);
    const inFull = (folders) => folders.map(folder => (/^[~/]/.test(folder) ? folder : realPath(userPath(context, folder))));
    const workspaces = changes.workspaces !== undefined && { workspaces: inFull([changes.workspaces].flat().map(String)) };
    return changeServer(context, name, { ...Object.fromEntries(unset), ...changes, ...workspaces }, {
        ...editOptions(flags),
        listChanges: listChanges.map(change => change.key === 'workspaces' ? { ...change, items: inFull(change.items) } : change),
    });
}
