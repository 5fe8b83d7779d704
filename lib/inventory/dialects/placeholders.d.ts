import type { Source } from './dialect.ts';
import type { Draft } from './draft.ts';
/**
 * For a client that fills in nothing, so that `logs/${date}.txt` stays that text. Only a key or a token that is
 * nothing but `${NAME}` cannot be meant as text.
 */
export declare function keepAsText(draft: Draft, { isCopied }: Source): void;
/** An input's variable as release 0.2.0 named it, whatever its source. */
export declare function withoutInputScope(text: string): string;
/** The project is the one that holds the file, never the folder that dsh runs in: that could be any cloned repository. */
export declare function fillPlaceholders(draft: Draft, source: Source): void;
