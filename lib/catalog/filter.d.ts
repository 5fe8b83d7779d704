import type { Spec } from '../config/schema.ts';
/** Gives the key that keeps a tool out, if one does. Exclusion wins. */
export declare function toolFilter({ serverName, includeTools, excludeTools }: Spec): (name: string) => string | undefined;
/** A sentence for each glob that matches none of the names: otherwise a mistyped exclusion would go unnoticed. */
export declare function idleGlobs(spec: Spec, names: readonly string[]): string[];
