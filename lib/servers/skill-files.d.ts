import { Text } from '../language/text.ts';
import type { JsonObject } from '../platform/json/json.ts';
import type { Secrets } from '../settings/secrets/secrets.ts';
import type { Listing } from './published-tools.ts';
export interface SkillSource {
    readonly server: string;
    readonly listing: () => Listing;
    readonly relist: () => Promise<void>;
    readonly read: (uri: string) => Promise<JsonObject>;
    readonly secrets: () => Secrets;
}
export declare class SkillFiles {
    #private;
    warnings({ catalog }: Listing): Text[];
    /** The reply to `resources/read`. A resource that is in no skill's folder comes as the server sends it. */
    read(uri: string, source: SkillSource, mayRelist?: boolean): Promise<JsonObject>;
}
