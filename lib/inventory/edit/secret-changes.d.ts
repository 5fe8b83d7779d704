import { type Words } from '../../language/text.ts';
import type { Host } from '../../platform/host.ts';
import { type JsonObject } from '../../platform/json/json.ts';
import { type Change } from '../../settings/secrets/extract-secrets.ts';
import type { Listed } from '../resolve.ts';
/** The servers that name each secret. A project's file may name none. */
export declare function usersOf(list: readonly Listed[]): Map<string, Listed[]>;
export declare class SecretChanges {
    #private;
    /** It also knows the secrets that are not saved yet. */
    readonly host: Host;
    private constructor();
    /** `named` are the secrets that any settings name now. */
    static begin(host: Host, named: ReadonlySet<string>): Promise<SecretChanges>;
    /** No new secret gets a name that these settings use, or one server would be sent the secret of another. */
    reserveNamesIn(settings: unknown): void;
    /** The settings, with a name in the place of each literal secret. */
    takeFrom(server: string, given: JsonObject, change?: Change): {
        settings: JsonObject;
        keys: readonly string[];
    };
    set(name: string, value: string): void;
    remove(name: string): void;
    /** Has the secrets of these settings saved again, as when their `oauth.store` has changed. */
    reseal(settings: JsonObject): Promise<void>;
    /** If `saveFiles` fails, the secrets are as they were. `list` and `named` are as after the edit, if that is known. Resolves to lines for the user. */
    save(list: readonly Listed[], named: ReadonlySet<string> | undefined, saveFiles: () => Promise<void>): Promise<Words[]>;
}
