// Which of the user's decisions holds for a folder. All pure.
import { join, relative } from 'node:path';
import { isInside } from '../../platform/paths.js';
import { isMainCheckout } from './repository.js';
/** The nearest one wins: first in the folder's own working tree, then in the repository's others. */
export function decisionFor(decisions, folder, checkout) {
    const exact = decisions.find(decision => decision.folder === folder);
    if (exact || !checkout)
        return exact;
    const covering = decisions.flatMap(decision => {
        const its = decision.checkout;
        if (its?.gitDir !== checkout.gitDir)
            return [];
        const isOwnTree = its.top === checkout.top;
        // A "no" in a linked worktree, such as one with a stranger's branch, is about that worktree alone.
        if (!isOwnTree && !decision.trusted && !isMainCheckout(its))
            return [];
        const here = join(checkout.top, relative(its.top, decision.folder));
        return isInside(folder, here)
            ? [{ decision, rank: [Number(isOwnTree), here.length, Number(!decision.trusted)] }]
            : [];
    });
    covering.sort((a, b) => b.rank.map((value, at) => value - a.rank[at]).find(Boolean) ?? 0);
    return covering[0]?.decision;
}
