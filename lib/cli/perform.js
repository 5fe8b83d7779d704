// Runs one command, and prints its report.
import { existsSync } from 'node:fs';
import { failureReport, reportText, UsageError } from '../commands/command.js';
import { Fault } from '../fault/fault.js';
import { forUser } from '../fault/model-steps.js';
import { profileFolder } from '../platform/paths.js';
import { installationNotes } from './installation-notes.js';
import { progress } from './progress.js';
import { createTerminalHost } from './terminal-host.js';
import { coloured, inertJson, Terminal } from './terminal.js';
/** These may ask where the input is a pipe, since a script can answer them. */
const ALWAYS_ASK = ['login', 'add', 'add-json', 'import'];
async function run(invocation, terminal, signal) {
    const { name, command, words, flags } = invocation;
    const host = await createTerminalHost(flags['dsh-profile'], line => terminal.say(forUser(line)));
    const folder = profileFolder(host.home, host.profile);
    if (!host.spansProfiles && name !== 'setup' && !existsSync(folder))
        throw new Fault('invalid-config', `there is no profile in ${folder}`, 'check --dsh-profile and DSH_HOME');
    const prompter = ALWAYS_ASK.includes(name) || process.stdin.isTTY ? terminal : undefined;
    const context = { servers: [], host, prompter, signal };
    if (command.needs === 'nothing')
        return command.run(context, words, flags);
    const report = await (command.needs === 'files'
        ? command.run(context, words, flags)
        : (await import('./run-with-servers.js')).runWithServers(invocation, { ...context, host }));
    const showsState = command.needs === 'connections' || name === 'doctor';
    // On stderr, since the answer of `call` or `prompt` may go into a pipe.
    for (const note of await installationNotes(host, showsState))
        terminal.say(note);
    return report;
}
/** Resolves to the exit code. Rejects only on wrong usage. */
export async function perform(invocation) {
    const { json, follow } = invocation.flags;
    const terminal = new Terminal();
    const interrupted = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.once(name, () => interrupted.abort(new Error('Interrupted.')));
    process.stdout.on('error', () => interrupted.abort());
    const work = () => run(invocation, terminal, interrupted.signal);
    const report = await (follow ? progress.paused(work) : work())
        .catch((error) => {
        if (error instanceof UsageError)
            throw error;
        return failureReport(error);
    })
        .finally(() => terminal.close());
    // Its answer has been printed as it came.
    if (follow && report.ok)
        return 0;
    process.stdout.write(`${json ? inertJson(report.json) : coloured(reportText(report))}\n`);
    return report.ok ? 0 : 1;
}
