import { Fault } from '../fault/fault.js';
import { shellCommand } from '../platform/fix-commands.js';
import { PROJECT_FILE } from '../consent/folders/folder.js';
import { approvalOf } from '../consent/project-approval.js';
import { TrustStore } from '../consent/folders/trust-store.js';
import { ActiveServer } from '../servers/active-server.js';
import { InactiveServer } from '../servers/inactive-server.js';
/** What programs need in order to start and to reach the network, on any system. */
const BASIC_VARIABLE = new RegExp(`^(${[
    'PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|LANG|LANGUAGE|LC_\\w+|TMPDIR|TE?MP|XDG_\\w+|DISPLAY|WAYLAND_DISPLAY|XAUTHORITY',
    '(HTTPS?|ALL|NO)_PROXY|NODE_USE_ENV_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|JAVA_HOME|DOTNET_ROOT',
    'PATHEXT|COMSPEC|OS|WINDIR|SYSTEM(ROOT|DRIVE)|HOME(DRIVE|PATH)|USER(NAME|PROFILE)|(LOCAL)?APPDATA',
    'PROGRAM(DATA|FILES|FILES\\(X86\\)|W6432)|PROCESSOR_ARCHITECTURE',
].join('|')})$`, 'i');
export function standingOf(entry, trust, ownNames) {
    return ownNames.has(entry.name) ? 'name-taken' : approvalOf(trust, entry);
}
function confinedServer(entry, spec, hooks) {
    const { host } = hooks;
    const others = Object.keys(host.environment()).filter(name => !BASIC_VARIABLE.test(name));
    const lookUp = async (name, trusted) => entry.variables.includes(name) ? host.lookUp(name, trusted) : undefined;
    const warnings = [...entry.warnings, `it is listed in this workspace's ${PROJECT_FILE}`];
    const confined = { ...spec, unsetEnv: [...(spec.unsetEnv ?? []), ...others] };
    return new ActiveServer(confined, warnings, { ...hooks, host: { ...host, lookUp } });
}
const WHY_NOT = {
    new: 'the user has not approved it',
    changed: 'it has changed since the user decided on it',
    refused: 'the user has said no to it',
};
function notApproved(name, standing, host) {
    const { problem } = TrustStore.of(host.home);
    return new Fault('not-approved', `this workspace's ${PROJECT_FILE} lists it, and ${problem?.message ?? WHY_NOT[standing]}`, `the user reads it with /mcp get ${name} and runs /mcp approve ${name}, or in a terminal in that folder: ${shellCommand(host, `approve ${name}`)}`);
}
function serverFor(entry, standing, hooks) {
    const { name, spec } = entry;
    const unused = (reason) => {
        const warnings = [`this entry of the workspace's ${PROJECT_FILE} is not used, because ${reason}`];
        return new InactiveServer({ name, warnings, state: { tag: 'disabled' } });
    };
    if (standing === 'name-taken')
        return unused("one of the user's own servers has the same name and wins");
    if (spec instanceof Fault)
        return new InactiveServer({ name, warnings: [], state: { tag: 'failed', fault: spec } });
    if (spec.disabled)
        return unused('the file switches it off');
    if (standing === 'approved')
        return confinedServer(entry, spec, hooks);
    const fault = notApproved(name, standing, hooks.host);
    const known = { name, warnings: [], awaitedEntry: entry };
    if (standing === 'refused')
        return new InactiveServer({ ...known, refusal: fault, state: { tag: 'disabled' } });
    return new InactiveServer({ ...known, state: { tag: 'failed', fault } });
}
const projectServers = new WeakSet();
export function createProjectServer(entry, standing, hooks) {
    const server = serverFor(entry, standing, hooks);
    projectServers.add(server);
    return server;
}
export function isProjectServer(server) {
    return projectServers.has(server);
}
