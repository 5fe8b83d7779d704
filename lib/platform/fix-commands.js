// The commands that a fix tells the user to run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FOR_MODEL } from '../fault/model-steps.js';
import { PACKAGE } from './package.js';
import { programsOnPath } from './processes/path-lookup.js';
import { profileFolder } from './paths.js';
import { WINDOWS } from './system.js';
/** A package manager puts a project's own `.bin` on PATH only while it runs a command. */
function isInstalledGlobally() {
    return programsOnPath('dsh-mcp').some(path => !/node_modules[\\/]\.bin/.test(path));
}
/** On its own, `dsh-mcp` looks in the web profile first. Another needs naming only if it may have servers of its own. */
function needsProfileName({ home, profile, spansProfiles }) {
    if (spansProfiles || profile === 'web')
        return false;
    try {
        return /^[^#\n]*mcp/m.test(readFileSync(join(profileFolder(home, profile), 'cordis.patch.yml'), 'utf8'));
    }
    catch {
        return false;
    }
}
/** The shortest command line that runs one of our commands from this user's terminal. */
export function shellCommand(place, command) {
    const { home, profile } = place;
    if (isInstalledGlobally())
        return `dsh-mcp ${needsProfileName(place) ? `--dsh-profile ${profile} ` : ''}${command}`;
    if (!WINDOWS)
        return `dsh plugin --profile ${profile} exec dsh-mcp ${command}`;
    // There, `dsh plugin exec` hands its arguments to a shell without quotes.
    const modules = join(profileFolder(home, profile), 'node_modules');
    if (/^[\p{L}\p{N}:\\._-]+$/u.test(modules))
        return `${join(modules, '.bin', 'dsh-mcp.cmd')} ${command}`;
    // PowerShell does not run a path in quotes, and cmd does not know its `&`.
    return `node "${join(modules, PACKAGE.name, 'lib', 'cli', 'main.js')}" ${command}`;
}
export function loginFix(host, server) {
    return `run /mcp login ${server}, or in a terminal: ${shellCommand(host, `login ${server}`)}`;
}
export function signInFix(host, server) {
    return FOR_MODEL.connect + loginFix(host, server);
}
