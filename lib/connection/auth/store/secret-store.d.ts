import { type Text } from '../../../language/text.ts';
import type { OAuthSettings } from '../../../settings/schema.ts';
import type { Host } from '../../../platform/host.ts';
export declare class SecretStore {
    #private;
    constructor(host: Host);
    names(): Promise<string[]>;
    /** Rejects with a fault if there is no such secret, or it cannot be opened. */
    read(name: string): Promise<string>;
    /** Resolves to a sentence that says how the values are kept. */
    save(values: Readonly<Record<string, string>>, store: OAuthSettings['store']): Promise<Text>;
    /** Resolves to a function that gives these names the values that they have now, or none. */
    remember(names: readonly string[]): Promise<() => Promise<void>>;
    delete(names: readonly string[]): Promise<void>;
}
