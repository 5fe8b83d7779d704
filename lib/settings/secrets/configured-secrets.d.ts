import { Secrets } from './secrets.ts';
import type { Spec } from '../schema.ts';
/** Settings as they are written, or with their placeholders filled in. */
export interface SettingValues {
    /** Headers, or a local server's variables. */
    readonly named: Readonly<Record<string, string | null | undefined>>;
    /** A command line, or a URL. */
    readonly words: readonly string[];
}
/** `lookedUp` has the value of each variable that was read to fill in `values`. */
export declare function configuredSecrets(spec: Spec, values: SettingValues, lookedUp: ReadonlyMap<string, string>, environment: NodeJS.ProcessEnv): Secrets;
/** The secrets that are written into the settings themselves, for showing those. */
export declare function writtenSecrets({ headers, env, url, proxy, command, args, headersHelper, oauth }: Spec): Secrets;
/** The credentials among the headers that a `headersHelper` printed. */
export declare function credentialsAmong(headers: Readonly<Record<string, string>>): string[];
