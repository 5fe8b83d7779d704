import { type Text } from '../../language/text.ts';
import type { Spec } from '../../settings/schema.ts';
export declare function sandboxFolder(home: string, { serverName, project }: Spec): string;
/** Where its other data is, since switching the sandbox changes the cache that its package runs from. */
export declare function cacheNotes(home: string, spec: Spec | undefined): Text[];
