import type { PageContext } from './page-context.ts';
import type { Action, Outcome } from './protocol.ts';
export declare function performAction(context: PageContext, action: Action): Promise<Outcome>;
