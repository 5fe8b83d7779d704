import type { PageContext } from './page-context.ts';
import type { Action, Outcome } from './protocol.ts';
export declare function perform(context: PageContext, action: Action): Promise<Outcome>;
