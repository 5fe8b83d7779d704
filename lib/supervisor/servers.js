// Making servers, and finding one among several.
import { isDeepStrictEqual } from 'node:util';
import { SERVERS_FILE } from '../config/servers-file.js';
import { followsWorkspace } from '../config/working-folder.js';
import { describeFault, Fault } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { ActiveServer } from './active-server.js';
import { InactiveServer, whyInactive } from './inactive-server.js';
import { WorkspacePool } from './workspace-pool.js';
import { WorkspaceServer } from './workspace-server.js';
export function activeServers(servers) {
    return servers.filter(({ snapshot }) => snapshot.active);
}
export function isNameTaken(name, servers) {
    return servers.some(server => server.name === name && server.snapshot.active);
}
/** Whether it would run if another server had not taken its name first. */
export function hasNameConflict({ snapshot }) {
    return !snapshot.active && snapshot.fault?.cause === 'name-conflict';
}
/** Whether the entry comes from a configFile, and one of `others` already runs with the same name and settings. */
export function isDuplicate({ name, spec, configFile }, others) {
    if (!configFile)
        return false;
    const running = activeServers(others.filter(server => server.name === name));
    return running.some(({ snapshot }) => isDeepStrictEqual(snapshot.spec, spec));
}
/** `others` are the servers that share its scope. */
export function createServer({ name, spec, warnings, configFile }, others, hooks) {
    if (spec instanceof Fault)
        return new InactiveServer({ name, warnings, state: { tag: 'failed', fault: spec } });
    if (spec.disabled)
        return new InactiveServer({ name, spec, warnings, state: { tag: 'disabled' } });
    if (!isNameTaken(name, others)) {
        if (followsWorkspace(spec))
            return new WorkspaceServer(new WorkspacePool(spec, warnings, hooks));
        return new ActiveServer(spec, warnings, hooks);
    }
    const fix = configFile
        ? `rename this one in ${configFile}, or leave it out: add "servers: { ${name}: { disabled: true } }" beside that configFile`
        : 'give each its own serverName';
    const fault = new Fault('name-conflict', `another server is already called ${name}`, fix);
    return new InactiveServer({ name, spec, warnings, state: { tag: 'failed', fault } });
}
/** For a row that is switched off as a whole, or whose settings only dsh itself can work out. */
export function createInactiveServer(name, tag, warnings) {
    return new InactiveServer({ name, warnings, state: { tag } });
}
/** Of several with this name, the one that runs. */
export function findServer(servers, name) {
    const named = servers.filter(server => server.name === name);
    const server = activeServers(named)[0] ?? named[0];
    if (server)
        return server;
    // The server may well be in the file that cannot be read.
    const fileFault = servers.find(other => other.name === SERVERS_FILE)?.snapshot.fault;
    if (fileFault)
        throw new Error(`No MCP server called "${excerpt(name, 64)}" is known. ${describeFault(fileFault)}`);
    throw noSuchServer(name, servers.map(other => other.name));
}
export function noSuchServer(name, configured) {
    const known = configured.join(', ') || 'none';
    return new Error(`There is no MCP server called "${excerpt(name, 64)}". Configured: ${known}.`);
}
/** Throws why the server cannot be used, if it cannot. */
export function findActiveServer(servers, name) {
    const server = findServer(servers, name);
    if (!server.snapshot.active)
        throw whyInactive(server.snapshot);
    return server;
}
