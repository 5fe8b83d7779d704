import { type Text, type Words } from '../language/text.ts';
import type { Spec } from '../settings/schema.ts';
import type { Tool } from './catalog.ts';
/** What the tool adds to each request while it is direct. */
export declare function definitionBytes(tool: Tool): number;
/** One server's place in the budget. */
export interface BudgetShare {
    readonly onDemand: boolean;
    /** Those of its tools that are on demand even while the server is not. */
    readonly oversized: ReadonlySet<string>;
    /** Set for one server only, the one with the most direct tools, since it is the one to change. */
    readonly warning: Text | undefined;
    /** `alwaysLoaded` is the part of `tools` that stays direct when the server is on demand. */
    report(tools: readonly Tool[], alwaysLoaded: readonly Tool[]): void;
    leave(): void;
}
export interface BudgetHost {
    /** Whether a running conversation has seen the tools. Once on demand, they then stay so. */
    isInUse(): boolean;
    /** Why the model could not call a tool that is on demand, if it could not. */
    obstacle(): Words | undefined;
}
export declare class ToolBudget {
    #private;
    constructor(host?: BudgetHost);
    /**
     * `onChange` is called when another server's tools have changed `onDemand` for this one. Servers in a `scope` are
     * counted together with those in none, since an agent sees both.
     */
    join(toolLoading: Spec['toolLoading'], onChange: () => void, scope?: object): BudgetShare;
}
