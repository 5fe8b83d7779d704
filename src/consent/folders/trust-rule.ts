// Which of the user's decisions holds for a folder. All pure.
import { join, relative } from 'node:path'
import { isInside } from '../../platform/paths.ts'
import { type Checkout, isMainCheckout } from '../../platform/repository.ts'

export interface FolderDecision {
  readonly folder: string
  readonly trusted: boolean
  /** Where `folder` lay when the user decided. Without it, the decision is for that one folder. */
  readonly checkout?: Checkout
}

/** The nearest one wins: first in the folder's own working tree, then in the repository's others. */
export function decisionFor(
  decisions: readonly FolderDecision[],
  folder: string,
  checkout: Checkout | undefined,
): FolderDecision | undefined {
  const exact = decisions.find(decision => decision.folder === folder)
  if (exact || !checkout) return exact
  const covering = decisions.flatMap(decision => {
    const its = decision.checkout
    if (its?.gitDir !== checkout.gitDir) return []
    const isOwnTree = its.top === checkout.top
    // A "no" in a linked worktree, such as one with a stranger's branch, is about that worktree alone.
    if (!isOwnTree && !decision.trusted && !isMainCheckout(its)) return []
    const here = join(checkout.top, relative(its.top, decision.folder))
    return isInside(folder, here)
      ? [{ decision, rank: [Number(isOwnTree), here.length, Number(!decision.trusted)] }]
      : []
  })
  covering.sort((a, b) => b.rank.map((value, at) => value - a.rank[at]!).find(Boolean) ?? 0)
  return covering[0]?.decision
}
