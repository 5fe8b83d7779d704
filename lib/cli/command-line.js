// The commands of dsh-mcp: the shared ones, and those that only make sense in a terminal.
import { parseArgs } from 'node:util';
import { resultText } from '../catalog/result.js';
import { withSavedFiles } from '../catalog/result-files.js';
import { isObject } from '../platform/json.js';
import { parseToSend } from '../platform/json-text.js';
import { explainTool } from '../status/missing-tool.js';
import { findActiveServer } from '../supervisor/servers.js';
import { parseInvocation, SHARED_COMMANDS } from '../commands/table.js';
import { UsageError } from '../commands/command.js';
import { add, isUrl } from './add.js';
import { migrate } from './migrate.js';
import { remove, removeAll } from './remove.js';
const dryRun = { 'dry-run': { type: 'boolean' } };
const set = { set: { type: 'string', multiple: true } };
const COMMON = {
    json: { type: 'boolean' },
    'dsh-profile': { type: 'string' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean' },
};
async function call(context, name, tool, json = '{}') {
    const args = parseToSend(json);
    if (!isObject(args))
        throw new UsageError(`the arguments must be a JSON object, such as '{"text":"hi"}'`);
    const server = findActiveServer(context.servers, name);
    await server.connect(context.signal);
    const raw = [...server.snapshot.exposed.tools.values()].find(({ publicName }) => publicName === tool)?.name ?? tool;
    if (!server.snapshot.fault && !server.snapshot.exposed.tools.has(raw)) {
        throw new Error(explainTool([server.snapshot], tool)[0].message);
    }
    const result = await server.callTool(raw, args, context);
    const value = { ...result, content: await withSavedFiles(context.host.home, result.content) };
    return { ok: true, lines: [resultText(value)], json: value };
}
export const COMMANDS = {
    ...SHARED_COMMANDS,
    call: {
        usage: 'NAME TOOL [JSON]',
        about: 'call one tool',
        run: (context, [name, tool, json]) => call(context, name, tool, json),
    },
    add: {
        usage: '[--set k=v] [--dry-run] NAME URL|CMD…',
        about: 'add a server; options go before CMD',
        flags: { ...set, ...dryRun },
        run: (context, words, flags) => add(context, words, (flags.set ?? []), flags['dry-run'] === true),
    },
    remove: {
        usage: '[NAME] [--all] [--dry-run]',
        about: 'remove a server, or all of them',
        flags: { ...dryRun, all: { type: 'boolean' } },
        run(context, [name], { all, 'dry-run': dry }) {
            if (!all === !name)
                throw new UsageError('remove takes either a NAME or --all');
            return all ? removeAll(context, dry === true) : remove(context, name, dry === true);
        },
    },
    migrate: {
        usage: '[--dry-run]',
        about: "move the built-in bridge's rows over",
        flags: dryRun,
        run: (context, _, flags) => migrate(context, flags['dry-run'] === true),
    },
};
/** dsh swallows `--`, so in `add NAME CMD…` all from the command on is taken as the command's own. */
export function parseCommandLine(args) {
    const { tokens } = parseArgs({ args, options: { ...COMMON, ...set }, strict: false, tokens: true });
    const [command, , target] = tokens.filter(token => token.kind === 'positional');
    const end = command?.value === 'add' && target && !isUrl(target.value) ? target.index : args.length;
    const given = tokens.flatMap(token => (token.kind === 'option' && token.index < end ? token.name : []));
    if (given.includes('help') || command?.value === 'help')
        return 'help';
    if (command?.value === 'reconnect')
        throw new UsageError('only a running dsh has connections: use /mcp reconnect there');
    return given.includes('version') ? 'version' : parseInvocation(COMMANDS, args.slice(0, end), COMMON, args.slice(end));
}
