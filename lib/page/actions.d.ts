import type { PageContext } from './context.ts';
import type { Action, Outcome } from './protocol.ts';
export declare function perform(context: PageContext, action: Action): Promise<Outcome>;
