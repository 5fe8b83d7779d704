import type { Spec } from '../config/schema.ts';
/** Gives the key that keeps a tool out, if one does. Exclusion wins. */
export declare function toolFilter({ includeTools, excludeTools }: Spec): (name: string) => string | undefined;
