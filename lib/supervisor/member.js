import { Fault } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { Server } from './server.js';
import { faultOf } from './state.js';
export function isTaken(name, members) {
    return members.some(member => member instanceof Server && member.name === name);
}
/** It would run, had another server not taken its name first. */
export function isShutOut(member) {
    return !(member instanceof Server) && faultOf(member.state)?.cause === 'name-conflict';
}
/** `others` are the members that share its scope. */
export function createMember({ name, spec, warnings }, others, front) {
    if (spec instanceof Fault)
        return { name, warnings, state: { tag: 'failed', fault: spec } };
    if (spec.disabled)
        return { name, spec, warnings, state: { tag: 'disabled' } };
    if (!isTaken(name, others))
        return new Server(spec, warnings, front);
    const fault = new Fault('name-conflict', `another server is already called ${name}`, 'give each its own serverName');
    return { name, spec, warnings, state: { tag: 'failed', fault } };
}
export function findMember(members, name) {
    const named = members.filter(member => member.name === name);
    const member = named.find(candidate => candidate instanceof Server) ?? named[0];
    if (member)
        return member;
    const known = members.map(other => other.name).join(', ') || 'none';
    throw new Error(`There is no MCP server called "${excerpt(name, 64)}". Configured: ${known}.`);
}
/** Throws why the server cannot be used, if it cannot. */
export function findServer(members, name) {
    const member = findMember(members, name);
    if (member instanceof Server)
        return member;
    if (member.state.tag === 'failed')
        throw member.state.fault;
    if (member.state.tag === 'idle')
        throw new Error(`${name} was ${member.warnings.join('; ')}.`);
    throw new Error(`The MCP server ${name} is disabled. Remove "disabled" from its row to use it.`);
}
export function serversAmong(members) {
    return members.filter(member => member instanceof Server);
}
