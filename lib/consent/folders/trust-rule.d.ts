import { type Checkout } from '../../platform/repository.ts';
export interface FolderDecision {
    readonly folder: string;
    readonly trusted: boolean;
    /** Where `folder` lay when the user decided. Without it, the decision is for that one folder. */
    readonly checkout?: Checkout;
}
/** The nearest one wins: first in the folder's own working tree, then in the repository's others. */
export declare function decisionFor(decisions: readonly FolderDecision[], folder: string, checkout: Checkout | undefined): FolderDecision | undefined;
