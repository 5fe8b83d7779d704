// Child processes: starting them, and ending each one together with the processes that it started.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import spawn from 'cross-spawn';
import { codeOf, Fault, messageOf, outOfResources } from '../fault/fault.js';
import { onProcessEnd } from './signals.js';
import { abortable, ignore, settlesWithin, sleep } from './time.js';
import { watchGroups } from './watchdog.js';
const WINDOWS = process.platform === 'win32';
/** How long a child has to exit by itself once its input has closed. */
const EOF_GRACE_MS = 300;
/** How long the last output may take to arrive after an exit. A descendant can hold the pipes open for ever. */
const DRAIN_MS = 100;
/** How long children have between SIGTERM and SIGKILL when the terminal closes. */
const HANGUP_GRACE_MS = 300;
const running = new Set();
let stopWatchingProcess;
/** Signals a child and its descendants. Returns false if none of them exists any more. */
function signalTree(pid, signal) {
    if (WINDOWS)
        return signal !== 0 && spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']).status === 0;
    try {
        return process.kill(-pid, signal);
    }
    catch {
        return false;
    }
}
function killAll(reason) {
    if (reason === 'hangup') {
        for (const pid of running)
            signalTree(pid, 'SIGTERM');
        // The wait blocks, so that dsh neither reports the servers as lost nor starts them again.
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, HANGUP_GRACE_MS);
    }
    for (const pid of running)
        signalTree(pid, 'SIGKILL');
    running.clear();
    runningChanged();
}
/** On Windows, Node itself ends its children when it dies. */
function runningChanged() {
    if (!WINDOWS)
        watchGroups(running);
}
function notStarted(command, key, error) {
    const shortage = outOfResources(`the command "${command}" cannot be started`, error, { didNotRun: true });
    if (shortage)
        return shortage;
    const reason = codeOf(error) === 'ENOENT' ? 'was not found' : `cannot be run (${codeOf(error) ?? messageOf(error)})`;
    const fix = /\s/.test(command)
        ? `give only the program in ${key}, and each argument separately`
        : `install it, or give its full path in ${key}`;
    return new Fault('command-not-found', `the command "${command}" ${reason}`, fix, { didNotRun: true });
}
export class Child {
    process;
    /** Resolves once the child has ended and its last output was read. Never rejects. */
    ended;
    #stopping;
    /** `key` is the setting that names the command, for faults. */
    constructor({ command, args, env, cwd, secrets }, key) {
        const shown = secrets?.maskFault(command) ?? command;
        if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
            throw new Fault('invalid-config', `the folder ${cwd} does not exist`, 'create it, or correct cwd');
        }
        try {
            // A process group of its own lets one signal reach wrappers such as npx and all below them.
            const options = { env, cwd, detached: !WINDOWS, windowsHide: true };
            this.process = spawn(command, args, options);
        }
        catch (error) {
            throw notStarted(shown, key, error);
        }
        const child = this.process;
        // When file descriptors have run out, Node makes no pipes, and reports why in the next tick.
        if (!child.stdin)
            Object.assign(child, { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() });
        const closed = new Promise(resolve => child.once('close', resolve));
        this.ended = new Promise(resolve => {
            child.on('error', error => resolve(notStarted(shown, key, error)));
            child.once('exit', (code, signal) => {
                const ending = { how: signal ? `signal ${signal}` : `code ${code}`, clean: code === 0 };
                resolve(settlesWithin(DRAIN_MS, closed).then(() => ending));
            });
        });
        for (const stream of [child.stdin, child.stdout, child.stderr])
            stream.on('error', ignore);
        if (child.pid === undefined)
            return;
        if (running.size === 0)
            stopWatchingProcess = onProcessEnd(killAll);
        running.add(child.pid);
        runningChanged();
    }
    /**
     * Closes the input, then sends SIGTERM to the child and its descendants, then SIGKILL after `graceMs`.
     * @see https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#shutdown
     */
    stop(graceMs) {
        return (this.#stopping ??= this.#stop(graceMs));
    }
    async #stop(graceMs) {
        const { pid, stdin } = this.process;
        if (pid === undefined)
            return;
        stdin.end();
        await settlesWithin(Math.min(EOF_GRACE_MS, graceMs), this.ended);
        const deadline = performance.now() + graceMs;
        let alive = signalTree(pid, 'SIGTERM');
        while (alive && performance.now() < deadline) {
            await sleep(10);
            alive = signalTree(pid, 0);
        }
        if (alive)
            signalTree(pid, 'SIGKILL');
        await settlesWithin(1000, this.ended);
        this.release();
    }
    /** Closes the pipes and stops tracking the child. Processes that it left running are not ended. */
    release() {
        const { pid, stdin, stdout, stderr } = this.process;
        for (const stream of [stdin, stdout, stderr])
            stream.destroy();
        if (pid !== undefined && running.delete(pid))
            runningChanged();
        if (running.size === 0)
            stopWatchingProcess?.();
    }
}
const MAX_OUTPUT_LENGTH = 1 << 20;
/** Runs a command to its end, or kills it when `signal` aborts. */
export async function runChild(command, key, input, signal) {
    const child = new Child(command, key);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
        child.process[name].setEncoding('utf8').on('data', (text) => {
            if (output[name].length < MAX_OUTPUT_LENGTH)
                output[name] += text;
        });
    }
    child.process.stdin.end(input);
    try {
        const ending = await abortable(child.ended, signal);
        if (ending instanceof Fault)
            throw ending;
        return { ...ending, ...output };
    }
    finally {
        // A helper that ended by itself may have left an agent running on purpose.
        if (signal.aborted)
            await child.stop(0);
        else
            child.release();
    }
}
