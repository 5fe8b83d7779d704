import { type Text } from '../language/text.ts';
import type { Spec } from '../settings/schema.ts';
export type ToolLists = Pick<Spec, 'includeTools' | 'excludeTools'>;
/** Users also write the public name, which is the one that they see. */
export declare function toolMatcher(globs: readonly string[], server: string): (name: string) => boolean;
/** A glob that matches this name and no other. */
export declare function globFor(name: string): string;
/** Gives the key that keeps a tool out, if one does. Exclusion wins. */
export declare function toolFilter({ serverName, includeTools, excludeTools }: Spec): (name: string) => string | undefined;
export declare function isAlwaysLoaded({ serverName, alwaysLoadTools }: Spec): (name: string) => boolean;
/** A sentence for each glob that matches none of the names: otherwise a mistyped exclusion would go unnoticed. */
export declare function unmatchedGlobNotes(spec: Spec, names: readonly string[]): Text[];
