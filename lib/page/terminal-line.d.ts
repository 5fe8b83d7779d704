import type { Action } from './protocol.ts';
/** The words after `dsh-mcp`. */
export declare function terminalWords(action: Action, onWindows: boolean): string[];
