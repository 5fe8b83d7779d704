// Makes the server for one item of the inventory. Only one that runs can start or send anything.
import { PROJECT_FILE } from '../consent/folders/folder.js';
import { TrustStore } from '../consent/folders/trust-store.js';
import { Fault } from '../fault/fault.js';
import { shellCommand } from '../platform/fix-commands.js';
import { ActiveServer } from '../servers/active-server.js';
import { InactiveServer } from '../servers/inactive-server.js';
import { WorkspacePool } from '../servers/workspaces/workspace-pool.js';
import { WorkspaceServer } from '../servers/workspaces/workspace-server.js';
import { followsWorkspace } from '../settings/working-folder.js';
/** What programs need in order to start and to reach the network, on any system. */
const BASIC_VARIABLE = new RegExp(`^(${[
    'PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|LANG|LANGUAGE|LC_\\w+|TMPDIR|TE?MP|XDG_\\w+|DISPLAY|WAYLAND_DISPLAY|XAUTHORITY',
    '(HTTPS?|ALL|NO)_PROXY|NODE_USE_ENV_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|JAVA_HOME|DOTNET_ROOT',
    'PATHEXT|COMSPEC|OS|WINDIR|SYSTEM(ROOT|DRIVE)|HOME(DRIVE|PATH)|USER(NAME|PROFILE)|(LOCAL)?APPDATA',
    'PROGRAM(DATA|FILES|FILES\\(X86\\)|W6432)|PROCESSOR_ARCHITECTURE',
].join('|')})$`, 'i');
const WHY_NOT = {
    changed: 'it has changed since the user decided on it',
    refused: 'the user has said no to it',
};
/** A project's server gets only the variables that the user was shown, and the one that Claude Code gives it. */
function projectServer({ variables, folder }, spec, notes, hooks) {
    const { host } = hooks;
    const others = Object.keys(host.environment()).filter(name => !BASIC_VARIABLE.test(name) && name !== 'CLAUDE_PROJECT_DIR');
    const confined = {
        ...host,
        environment: () => ({ ...host.environment(), CLAUDE_PROJECT_DIR: folder }),
        lookUp: async (name, trusted) => (variables.includes(name) ? host.lookUp(name, trusted) : undefined),
    };
    const warnings = [...notes, `it is listed in this workspace's ${PROJECT_FILE}`];
    return new ActiveServer({ ...spec, unsetEnv: [...(spec.unsetEnv ?? []), ...others] }, warnings, {
        ...hooks,
        host: confined,
    });
}
function notApproved({ name, approval = 'new' }, host) {
    const why = TrustStore.of(host.home).problem?.message ?? WHY_NOT[approval] ?? 'the user has not approved it';
    return new Fault('not-approved', `this workspace's ${PROJECT_FILE} lists it, and ${why}`, `the user reads it with /mcp get ${name} and runs /mcp approve ${name}, or in a terminal in that folder: ${shellCommand(host, `approve ${name}`)}`);
}
export function runningServer(spec, notes, hooks) {
    if (followsWorkspace(spec))
        return new WorkspaceServer(new WorkspacePool(spec, notes, hooks));
    return new ActiveServer(spec, notes, hooks);
}
export function createServer(listed, hooks) {
    const { name, standing, spec, fault, notes, entry } = listed;
    const ofProject = 'digest' in entry ? entry : undefined;
    if (standing === 'runs')
        return ofProject ? projectServer(ofProject, spec, notes, hooks) : runningServer(spec, notes, hooks);
    const known = { name, listed, warnings: notes, spec: ofProject ? undefined : spec };
    if (standing === 'unapproved' || standing === 'refused') {
        const why = notApproved(listed, hooks.host);
        const state = standing === 'refused' ? { tag: 'disabled' } : { tag: 'failed', fault: why };
        return new InactiveServer({
            ...known,
            state,
            awaitedEntry: ofProject,
            refusal: standing === 'refused' ? why : undefined,
        });
    }
    if (fault)
        return new InactiveServer({ ...known, state: { tag: 'failed', fault } });
    return new InactiveServer({ ...known, state: { tag: standing === 'unchecked' ? 'unchecked' : 'disabled' } });
}
