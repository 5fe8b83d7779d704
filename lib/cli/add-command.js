// add: writes a server where the command line says, and offers its sign-in.
import { scopeOf } from '../commands/command.js';
import { addServers } from '../commands/edit/add.js';
import { folderMeant } from '../commands/trust.js';
import { refuseUnknownKeys } from '../inventory/edit/setting-changes.js';
import { settingsFrom } from '../commands/edit/typed-settings.js';
import { shellCommand } from '../platform/fix-commands.js';
import { misplacedOptions } from './add-arguments.js';
import { afterAdd } from './after-add.js';
import { withSetup } from './setup.js';
export function destinationOf({ scope }, { spansProfiles }) {
    if (scope === undefined)
        return spansProfiles ? 'serversFile' : 'row';
    return scopeOf({ scope }) === 'project' ? 'project' : 'serversFile';
}
/** What `--scope local` adds to a new server's settings. */
export function scopeKeys(context, flags) {
    return scopeOf(flags) === 'local' ? { workspaces: [folderMeant(context)] } : {};
}
async function write(context, [name, ...words], flags) {
    const destination = destinationOf(flags, context.host);
    const typed = settingsFrom(words, flags, context.host, { keepPaths: destination === 'project' });
    refuseUnknownKeys(typed);
    const options = { destination, dryRun: flags['dry-run'] === true };
    const report = await addServers(destination === 'project' ? { ...context, workspace: folderMeant(context) } : context, { [name]: { ...typed, ...scopeKeys(context, flags) } }, options);
    return destination === 'row' ? report : withSetup(context, report, flags);
}
export async function addCommand(context, words, flags) {
    const report = await write(context, words, flags);
    const [name = words[0]] = report.json.names ?? [];
    const misplaced = misplacedOptions(words.slice(1));
    const signIn = flags['dry-run'] ? [] : await afterAdd(context, name, flags);
    return {
        ...report,
        lines: [
            ...report.lines,
            ...misplaced.map(option => `note: ${option} after the command is taken as the command's own argument`),
            ...signIn,
            `To check it: ${shellCommand(context.host, `doctor ${name}`)}`,
        ],
    };
}
