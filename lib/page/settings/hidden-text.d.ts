import { type Span } from '../../settings/secrets/spans.ts';
export interface Hidden {
    /** What stands in its place. */
    readonly label: string;
    /** The secret itself, or the placeholder of a stored one. */
    readonly source: string;
    /** The name of the stored secret. */
    readonly stored?: string;
}
/** Hides the `literal` secrets and the stored ones. Several are numbered, so that each can be moved or deleted. */
export declare function hide(source: string, literal: readonly Span[]): {
    text: string;
    hidden: Hidden[];
};
/** Puts `sources` in the place of the bullets, of which some may be gone. Undefined if it is not clear which is meant. */
export declare function reveal(text: string, sources: readonly string[]): string | undefined;
export declare function withoutSecretNames(text: string): string;
