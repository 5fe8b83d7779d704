import { type Text } from '../language/text.ts';
export declare const WINDOWS: boolean;
export declare const MACOS: boolean;
/** Long enough for the user to answer the keyring's prompt. macOS asks for the login password after each update of Node. */
export declare const KEYRING_TIMEOUT_MS: number;
export declare const UNLOCK_KEYRING: Text;
/** Windows has no file modes. There a new file gets the permissions of its folder. */
export declare const PRIVATE_FILE: Text;
/** Equal for two names of the same variable. On Windows, case does not matter. */
export declare function variableKey(name: string): string;
export declare function readVariable(env: NodeJS.ProcessEnv, name: string): string | undefined;
/** Like a spread, but a later variable replaces every spelling of its name. */
export declare function mergeVariables(...layers: NodeJS.ProcessEnv[]): NodeJS.ProcessEnv;
/** Windows documents its large codes in hexadecimal, such as 0xC0000135 for a missing DLL. */
export declare function describeExitCode(code: number): Text;
