import type { ServerLog } from '../connection/log/server-log.ts';
import { type State } from './state.ts';
/** `client` names this process, since several can write to one log. A state that only repeats itself is left out. */
export declare function logStateChange(log: ServerLog, before: State, state: State, client: string): void;
