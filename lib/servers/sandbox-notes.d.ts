import type { Caller } from '../calls/caller.ts';
import { type ToolValue } from '../calls/results/result.ts';
import type { Diagnostics } from '../connection/transport/diagnostics.ts';
/** A call that succeeds gets them too, since many servers report a failed request as ordinary text. */
export declare function withSandboxNotes(server: string, diagnostics: Diagnostics, caller: Caller, call: () => Promise<ToolValue>): Promise<ToolValue>;
