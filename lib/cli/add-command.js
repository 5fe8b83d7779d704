// add: writes a server where the command line says, and offers its sign-in.
import { UsageError } from '../commands/command.js';
import { addProjectServers } from '../commands/edit/add-to-project.js';
import { addRow, addServers } from '../commands/edit/add.js';
import { refuseUnknownKeys } from '../commands/edit/setting-changes.js';
import { settingsFrom } from '../commands/edit/typed-settings.js';
import { shellCommand } from '../platform/fix-commands.js';
import { misplacedOptions } from './add-arguments.js';
import { afterAdd } from './after-add.js';
import { withSetup } from './setup.js';
export function destinationOf({ scope }, { spansProfiles }) {
    if (scope === undefined)
        return spansProfiles ? 'servers-file' : 'row';
    if (scope === 'project')
        return 'project';
    if (scope === 'user' || scope === 'local' || scope === 'global')
        return 'servers-file';
    throw new UsageError('--scope is one of user, local and project');
}
/** The report's JSON has the new server's name in `names`. */
async function write(context, [name, ...words], flags) {
    const { host } = context;
    const options = { dryRun: flags['dry-run'] === true };
    const destination = destinationOf(flags, host);
    const settings = settingsFrom(words, flags, host, { keepPaths: destination === 'project' });
    refuseUnknownKeys(settings);
    if (destination === 'row')
        return addRow(context, name, settings, options);
    const report = await (destination === 'project'
        ? addProjectServers(context, { [name]: settings }, options)
        : addServers(context, { [name]: settings }, options));
    return withSetup(context, report, flags);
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
