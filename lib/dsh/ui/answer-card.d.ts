import type { Agent, Context } from '../context.ts';
/** What the user typed into the card, which hides the conversation's own text box. */
export type CardInput = {
    readonly mcpInput: string;
} | {
    readonly message: string;
};
export declare class AnswerCards {
    #private;
    constructor(ctx: Context);
    /** Rejects if the card is withdrawn. */
    show(agent: Agent, report: string): Promise<CardInput | undefined>;
    withdraw(agent: Agent): void;
    withdrawAll(): void;
}
