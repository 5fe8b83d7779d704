export declare class Budget {
    #private;
    /** The unit is about one character of JSON. */
    constructor(limit: number);
    spend(amount: number): void;
    /** Does work that is one level deeper. */
    descend<T>(work: () => T): T;
}
/** The result of `work`, or undefined if it went over its budget. */
export declare function withinBudget<T>(limit: number, work: (budget: Budget) => T): T | undefined;
