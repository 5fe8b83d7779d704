// The sign-in that follows `add`, if the new server asks for one.
import { login } from '../commands/account.js';
import { failureReport } from '../commands/command.js';
import { authMode } from '../config/spec.js';
import { shellCommand } from '../platform/fix-commands.js';
import { statusText } from '../status/text.js';
import { statusOf } from '../status/view.js';
import { activeServers } from '../supervisor/servers.js';
import { configuredServers } from './configured-servers.js';
import { countToolsBeside } from './other-tools.js';
/** Where the input is no terminal, there may be nobody to open the link. */
const UNATTENDED_WAIT_MS = 60_000;
async function connectAndSignIn(context, server, browser) {
    const { name } = server;
    const countOthers = () => countToolsBeside(server, context);
    await server.connect(context.signal);
    if (server.snapshot.fault?.cause !== 'sign-in-required') {
        await countOthers();
        return [statusText(statusOf(server.snapshot))];
    }
    context.host.warn(`${name} was added, and asks for a sign-in. To sign in later, press Ctrl-C.`);
    const signal = process.stdin.isTTY
        ? context.signal
        : AbortSignal.any([context.signal, AbortSignal.timeout(UNATTENDED_WAIT_MS)]);
    try {
        return (await login({ ...context, signal }, name, { browser }, countOthers)).lines;
    }
    catch (error) {
        const why = signal.aborted ? [] : failureReport(error).lines;
        return [...why, `Not signed in yet. To sign in: ${shellCommand(context.host, `login ${name}`)}`];
    }
}
/** Resolves to lines for the user. The server is saved by now, so nothing here makes the command fail. */
export async function signInAfterAdd(context, name, flags) {
    const { host } = context;
    const servers = activeServers(await configuredServers(host));
    try {
        const server = servers.find(candidate => candidate.name === name);
        if (!server || !['auto', 'oauth'].includes(authMode(server.snapshot.spec)))
            return [];
        // `dsh plugin exec` holds the profile's lock for as long as we wait, so a script there gets no sign-in.
        if (flags['no-login'] || !(host.spansProfiles || process.stdin.isTTY))
            return [`If it asks for a sign-in: ${shellCommand(host, `login ${name}`)}`];
        return await connectAndSignIn({ ...context, servers }, server, !flags['no-browser']).catch((error) => failureReport(error).lines);
    }
    finally {
        await Promise.all(servers.map(server => server.dispose()));
    }
}
