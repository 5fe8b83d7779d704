// References let a small schema stand for a huge one. So the work of following them has a limit.

/** Also ends a chain of references that is long enough to overflow the stack. */
const MAX_DEPTH = 64

class OverBudget extends Error {}

export class Budget {
  #left: number
  #depth = 0

  /** The unit is about one character of JSON. */
  constructor(limit: number) {
    this.#left = limit
  }

  spend(amount: number): void {
    this.#left -= amount
    if (this.#left < 0) throw new OverBudget()
  }

  /** Does work that is one level deeper. */
  descend<T>(work: () => T): T {
    if (++this.#depth > MAX_DEPTH) throw new OverBudget()
    const result = work()
    this.#depth--
    return result
  }
}

/** The result of `work`, or undefined if it went over its budget. */
export function withinBudget<T>(limit: number, work: (budget: Budget) => T): T | undefined {
  try {
    return work(new Budget(limit))
  } catch (error) {
    if (error instanceof OverBudget) return undefined
    throw error
  }
}
