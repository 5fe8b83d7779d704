/** One working tree of a repository. */
export interface Checkout {
    readonly top: string;
    /** The repository's own `.git`. It is the same for all of its worktrees. */
    readonly gitDir: string;
}
/** `folder` is a real path. A repository that holds the whole home folder, as for dotfiles, is no project, and does not count. */
export declare function checkoutOf(folder: string): Checkout | undefined;
export declare function isMainCheckout({ top, gitDir }: Checkout): boolean;
/** For a folder of a linked worktree, the same folder of the main checkout. */
export declare function inMainCheckout(folder: string): string | undefined;
/** Whether these are two working trees of one repository. */
export declare function isOtherWorktree(folder: string, of: string): boolean;
