import { type Source } from './dialect.ts';
import type { Draft } from './draft.ts';
export declare function obeyVscodeSettings(source: Source, drafts: readonly Draft[]): Promise<void>;
