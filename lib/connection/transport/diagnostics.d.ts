import { type Words } from '../../language/text.ts';
import { Secrets } from '../../settings/secrets/secrets.ts';
import type { ServerLog } from '../log/server-log.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import { PrintedSignIn } from './printed-sign-in.ts';
export declare class Diagnostics {
    #private;
    readonly signIn: PrintedSignIn;
    /** The first line on stdout that was not a message. */
    noise: string | undefined;
    /** That of the latest process, if it is confined. */
    sandbox: Sandbox | undefined;
    constructor(log?: ServerLog);
    /** Called when a new process or connection starts, with the secrets that it is given. */
    clear(secrets: Secrets): void;
    /** An attempt waited this long, with no answer, for a process that had been sent the version probe. */
    addProbeHang(ms: number): void;
    /** Only the next attempt is told of a hang. */
    takeProbeHang(): number | undefined;
    addStderr(chunk: string): void;
    addEvent(text: string): void;
    addLogMessage(params: JsonObject): void;
    addNoise(line: Buffer): void;
    get stderr(): string[];
    /** The last lines of both, for telling what went wrong. */
    get stdoutAndStderr(): string;
    /** The end of the output, to append to a message. The frames and the banner that end a stack trace are left out. */
    get quotedOutput(): Words;
}
