#!/usr/bin/env node
// dsh-mcp: manages a profile's MCP servers from a terminal.
import { existsSync } from 'node:fs';
import { readProfile } from '../profile/profile.js';
import { Fault } from '../fault/fault.js';
import { shellCommand } from '../platform/host.js';
import { PACKAGE } from '../platform/package.js';
import { profileFolder, profileIn } from '../platform/paths.js';
import { findServer, activeServers } from '../supervisor/servers.js';
import { listHints } from '../commands/profile-checks.js';
import { helpLines } from '../commands/table.js';
import { failure, reportText, UsageError } from '../commands/command.js';
import { createTerminalHost } from './terminal-host.js';
import { serversOf } from './servers.js';
import { coloured, inertJson, Terminal } from './terminal.js';
import { parseCommandLine, COMMANDS } from './command-line.js';
const SHELL_COMMAND = shellCommand({ profile: profileIn(process.cwd()) ?? 'web' }, '').trim();
const HELP = [
    `usage: ${SHELL_COMMAND} [COMMAND] …`,
    '',
    ...helpLines(COMMANDS),
    '',
    '  --json              print JSON',
    '  --dsh-profile NAME  use this profile instead of the current one',
    '',
    'Exits with 0 when all is well, 1 on a fault, 2 on wrong usage.',
].join('\n');
async function perform({ name, command, words, flags }, terminal, signal) {
    const host = await createTerminalHost(flags['dsh-profile'], line => terminal.say(line));
    const folder = profileFolder(host.home, host.profile);
    if (!existsSync(folder))
        throw new Fault('invalid-config', `there is no profile in ${folder}`, 'check --dsh-profile and DSH_HOME');
    const profile = await readProfile(host.home, host.profile).catch((error) => {
        // The doctor reports a file that cannot be read as one of its findings.
        if (name !== 'doctor')
            throw error;
    });
    const servers = profile ? await serversOf(profile, host) : [];
    try {
        const prompter = name === 'login' || process.stdin.isTTY ? terminal : undefined;
        terminal.showProgress(command.showsState ? 'Connecting' : 'Working');
        const probed = !command.showsState ? [] : activeServers(words[0] ? [findServer(servers, words[0])] : servers);
        await Promise.all(probed.map(server => server.connect(signal)));
        const report = await command.run({ servers, host, prompter, signal }, words, flags);
        const probe = `(This command made its own connections for the profile ${host.profile}. To see the state of a running dsh, use /mcp there.)`;
        const hints = profile && name === 'list' ? listHints(profile, host) : [];
        return { ...report, lines: [...report.lines, ...hints, ...(probed.length > 0 || name === 'doctor' ? [probe] : [])] };
    }
    finally {
        await Promise.all(activeServers(servers).map(server => server.dispose()));
    }
}
async function main(args) {
    const terminal = new Terminal();
    const interrupted = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.once(name, () => interrupted.abort(new Error('Interrupted.')));
    // The reader of a pipe may leave early, as `head` does.
    process.stdout.on('error', () => interrupted.abort());
    try {
        const invocation = parseCommandLine(args);
        if (typeof invocation === 'string') {
            process.stdout.write(`${invocation === 'help' ? HELP : PACKAGE.version}\n`);
            return 0;
        }
        const report = await perform(invocation, terminal, interrupted.signal).catch((error) => {
            if (error instanceof UsageError)
                throw error;
            return failure(error);
        });
        terminal.stopProgress();
        process.stdout.write(`${invocation.flags.json ? inertJson(report.json) : coloured(reportText(report))}\n`);
        return report.ok ? 0 : 1;
    }
    catch (error) {
        if (!(error instanceof UsageError))
            throw error;
        terminal.say(`dsh-mcp: ${error.message}\nTo list the commands, run: ${SHELL_COMMAND} help`);
        return 2;
    }
    finally {
        terminal.close();
    }
}
process.exitCode = await main(process.argv.slice(2));
