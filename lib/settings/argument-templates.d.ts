import { type Text } from '../language/text.ts';
import type { Host } from '../platform/host.ts';
import type { Spec } from './schema.ts';
export declare function expandArgument(text: string, spec: Spec, host: Host): Promise<string>;
/** A sentence for each placeholder that is still in `filledArgs`. */
export declare function argumentNotes(spec: Spec, filledArgs: readonly string[]): Text[];
