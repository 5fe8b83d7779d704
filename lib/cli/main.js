#!/usr/bin/env node
// dsh-mcp: manages dsh's MCP servers from a terminal. Each branch loads only what it needs.
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { UsageError } from '../commands/command.js';
import { printable } from '../fault/redact.js';
import { shellCommand } from '../platform/fix-commands.js';
import { PACKAGE } from '../platform/package.js';
import { parseCommandLine, TERMINAL_COMMANDS } from './command-line.js';
import { terminalPlace } from './terminal-place.js';
function print(text) {
    process.stdout.write(`${text}\n`);
    return 0;
}
async function main(args) {
    if (args[0] === '__complete')
        return print(await (await import('./complete.js')).complete(args[1]));
    const request = parseCommandLine(args);
    if (request === 'version')
        return print(PACKAGE.version);
    if ('helpOn' in request)
        return print((await import('./help.js')).helpText(request.helpOn));
    return (await import('./perform.js')).perform(request);
}
// Beside the code, and not in the temporary folder, where a sandboxed model could plant code for us to run.
enableCompileCache(join(import.meta.dirname, '..', '..', 'node_modules', '.cache', 'compiled'));
const args = process.argv.slice(2);
// The reader of a pipe may leave early, as `head` does.
process.stdout.on('error', () => { });
process.exitCode = await main(args).catch((error) => {
    if (!(error instanceof UsageError))
        throw error;
    const name = args.find(word => Object.hasOwn(TERMINAL_COMMANDS, word));
    const help = shellCommand(terminalPlace(undefined), name ? `help ${name}` : 'help');
    process.stderr.write(printable(`dsh-mcp: ${error.message}\nFor help, run: ${help}\n`));
    return 2;
});
