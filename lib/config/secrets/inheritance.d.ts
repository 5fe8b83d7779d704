import type { Host } from '../../platform/host.ts';
import type { Spec } from '../schema.ts';
/** The variables that this server would inherit, but that another row names as a credential. */
export declare function credentialsOfOthers(spec: Spec, host: Host): string[];
export declare function isInherited(name: string, withheld: readonly string[]): boolean;
