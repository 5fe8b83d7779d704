import type { Action, TerminalLines } from './protocol.ts';
/** What `add --set` takes for the rows of a new server's sandbox. */
export declare function sandboxPairs({ sandbox }: Action & {
    type: 'add-command';
}): string[];
/** Each line without the `dsh-mcp` at its start. `given` are those that dsh has worked out, for a form. */
export declare function terminalLines(action: Action, given: TerminalLines | undefined, onWindows: boolean): string[];
