// add: writes a server where the command line says, and offers its sign-in.
import { scopeOf } from '../commands/command.js';
import { addServers } from '../commands/edit/add.js';
import { folderMeant } from '../commands/trust.js';
import { stringsIn } from '../platform/json/json.js';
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
/** For words that went to the server's command, though they may have been meant for us. */
function argumentNotes(words, { args }) {
    const keptSeparator = words[0] !== '--' && stringsIn(args).includes('--');
    return [...misplacedOptions(words), ...(keptSeparator ? ['--'] : [])].map(option => `note: ${option} after the command is taken as the command's own argument`);
}
export async function addCommand(context, [key, ...words], flags) {
    const destination = destinationOf(flags, context.host);
    const typed = settingsFrom(words, flags, context.host, { keepPaths: destination === 'project' });
    refuseUnknownKeys(typed);
    const dryRun = flags['dry-run'] === true;
    const added = await addServers(destination === 'project' ? { ...context, workspace: folderMeant(context) } : context, { [key]: { ...typed, ...scopeKeys(context, flags) } }, { destination, dryRun });
    const report = destination === 'row' ? added : await withSetup(context, added, flags);
    const name = added.json.names[0];
    const next = dryRun
        ? []
        : [...(await afterAdd(context, name, flags)), `To check it: ${shellCommand(context.host, `doctor ${name}`)}`];
    return { ...report, lines: [...report.lines, ...argumentNotes(words, typed), ...next] };
}
