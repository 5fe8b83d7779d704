import type { Listed } from '../../inventory/resolve.ts';
import type { JsonObject } from '../../platform/json/json.ts';
import type { Spec } from '../../settings/schema.ts';
export declare function credentialKeyOf({ serverName, oauth }: Spec): string;
/** One sign-in serves one URL, or all servers of an identity provider. */
export declare function shareSignIn(one: Spec, other: Spec): boolean;
/** A renamed server keeps its old name as its key. A new server of that name must not get its account, or replace it. */
export declare function withOwnSignIn(name: string, settings: JsonObject, keysInUse: ReadonlySet<string>): JsonObject;
export declare function writtenKeysIn(list: readonly Listed[]): Set<string>;
