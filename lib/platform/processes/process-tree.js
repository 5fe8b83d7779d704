// Ending a child together with the processes that it started. POSIX has process groups for that, and Windows has taskkill.
import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { WINDOWS } from '../system.js';
import { settlesWithin, sleep } from '../time.js';
import { watchGroups } from './watchdog.js';
/** How long a child has to exit by itself once its input has closed, before it gets SIGTERM. */
const EOF_GRACE_MS = 300;
/** How long children have between SIGTERM and SIGKILL when the terminal closes. */
const HANGUP_GRACE_MS = 300;
/** Returns false if no process of the group exists any more. */
function signalGroup({ pid }, signal) {
    try {
        return process.kill(-pid, signal);
    }
    catch {
        return false;
    }
}
const POSIX_TREES = {
    // A process group of its own lets one signal reach wrappers such as npx and all below them.
    detached: true,
    async end(child, exited, graceMs) {
        await settlesWithin(Math.min(EOF_GRACE_MS, graceMs), exited);
        const deadline = performance.now() + graceMs;
        let alive = signalGroup(child, 'SIGTERM');
        while (alive && performance.now() < deadline) {
            await sleep(10);
            alive = signalGroup(child, 0);
        }
        if (alive)
            signalGroup(child, 'SIGKILL');
    },
    endAllNow(children, reason) {
        if (reason === 'hangup') {
            for (const child of children)
                signalGroup(child, 'SIGTERM');
            // The wait blocks, so that dsh neither reports the servers as lost nor starts them again.
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, HANGUP_GRACE_MS);
        }
        for (const child of children)
            signalGroup(child, 'SIGKILL');
    },
    track: children => watchGroups(new Set(children.map(({ pid }) => pid))),
};
const TASKKILL = join(process.env.SystemRoot ?? String.raw `C:\Windows`, 'System32', 'taskkill.exe');
/** Windows soon reuses the id of a process that has ended, so such a child is never named to taskkill. */
function isRunning({ exitCode, signalCode }) {
    return exitCode === null && signalCode === null;
}
function taskkillArguments(children) {
    return ['/t', '/f', ...children.flatMap(({ pid }) => ['/pid', String(pid)])];
}
const WINDOWS_TREES = {
    detached: false,
    async end(child, exited, graceMs) {
        // There is no SIGTERM, so the end of its input is the only notice that a child gets.
        await settlesWithin(graceMs, exited);
        if (!isRunning(child))
            return;
        await new Promise(resolve => execFile(TASKKILL, taskkillArguments([child]), { windowsHide: true }, resolve));
    },
    endAllNow(children) {
        const running = children.filter(isRunning);
        if (running.length > 0)
            spawnSync(TASKKILL, taskkillArguments(running), { windowsHide: true });
    },
    // Node puts its children in a job object, which ends them when it dies.
    track() { },
};
export const processTrees = WINDOWS ? WINDOWS_TREES : POSIX_TREES;
