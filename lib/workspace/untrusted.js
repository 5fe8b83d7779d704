// What the model and the user are told of a workspace that is not trusted.
import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { describeFault, Fault } from '../fault/fault.js';
import { FOR_MODEL } from '../fault/model-steps.js';
import { excerpt } from '../fault/redact.js';
import { shellCommand } from '../platform/fix-commands.js';
import { WINDOWS } from '../platform/system.js';
import { TrustStore } from './trust-store.js';
/** A path that every shell takes as one word, and as it is. */
const PLAIN_PATH = WINDOWS ? /^[\p{L}\p{N}_.:\\-]+$/u : /^[\p{L}\p{N}_./-]+$/u;
export function shownFolder(folder) {
    return excerpt(folder, 300);
}
function whyUntrusted(host, folder) {
    const { problem } = TrustStore.of(host.home);
    return `the workspace ${shownFolder(folder)} is not trusted${problem ? ` (${describeFault(problem)})` : ''}`;
}
function trustFix(host, folder) {
    const terminal = PLAIN_PATH.test(folder)
        ? `in a terminal: ${shellCommand(host, `trust ${folder}`)}`
        : `in a terminal in that folder: ${shellCommand(host, 'trust')}`;
    return `${FOR_MODEL.leaveToUser}run /mcp trust if the folder's files are safe, or ${terminal}`;
}
/** Completes a sentence about one server or several. */
export function emptyFolderNote(host, folder) {
    return `in an empty folder, since ${whyUntrusted(host, folder)}. Fix: ${trustFix(host, folder)}`;
}
const announced = new Set();
/** Prints only one line for each workspace, even if it has many servers. */
export function announceEmptyFolder(host, folder) {
    const key = `${host.home}\0${folder}`;
    if (announced.has(key))
        return;
    announced.add(key);
    host.warn(`local servers without a cwd run ${emptyFolderNote(host, folder)}`);
}
function untrustedFault(host, folder, need) {
    const card = TrustStore.of(host.home).trusts(folder) === undefined ? FOR_MODEL.connect : '';
    const message = `${need}, and ${whyUntrusted(host, folder)}`;
    return new Fault('untrusted-folder', message, card + trustFix(host, folder), { didNotRun: true });
}
export function needsWorkspaceFault(host, folder) {
    return untrustedFault(host, folder, 'its settings use ${workspaceFolder}');
}
/** The fault of a server that ran in the empty folder, with the part that the missing trust has in it. */
export function withTrustAsCause(fault, { command = '', args, envFile }, host, folder) {
    const program = /[\\/]/.test(command) ? [command] : [];
    const suspects = {
        'command-not-found': program,
        exited: [...program, ...args],
        'missing-secret': envFile ? [envFile] : [],
    };
    const paths = suspects[fault.cause] ?? [];
    const missed = paths.find(path => /\w/.test(path) && !isAbsolute(path) && existsSync(join(folder, path)));
    if (missed)
        return untrustedFault(host, folder, `it failed (${fault.message}) without ${excerpt(missed, 100)}`);
    if (fault.cause !== 'exited')
        return fault;
    return new Fault(fault.cause, fault.message, `${fault.fix}. It ran ${emptyFolderNote(host, folder)}`, fault.details);
}
