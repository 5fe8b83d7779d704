import type { Dictionary } from '../language/text.ts';
/** Windows sets none of the variables. Elsewhere `Intl` would only read them, and takes milliseconds to start. */
export declare function terminalDictionary(): Promise<Dictionary>;
