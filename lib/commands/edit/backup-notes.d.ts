import type { Saved } from '../../inventory/edit/edit.ts';
import { type Text } from '../../language/text.ts';
import { type Json } from '../../platform/json/json.ts';
export declare function literalSecretCount(settings: Json | undefined): number;
/** A note for each backup of the saved files in which one of these servers has a secret written out. */
export declare function backupNotes({ files }: Saved, names: ReadonlySet<string>): Promise<Text[]>;
