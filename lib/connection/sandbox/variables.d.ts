import type { ChildCommand } from '../../platform/processes/child.ts';
export declare const FETCH_THROUGH_PROXY: string;
export declare const RUN_START_SCRIPT = "eval \"$DSH_MCP_START\"";
/** npm reads its variables in any letter case, so each of `own` replaces every spelling. */
export declare function withOwnVariables(env: NodeJS.ProcessEnv, own: NodeJS.ProcessEnv): NodeJS.ProcessEnv;
/** Leaves the proxy variables to the library, which points them at our proxy. */
export declare function behindProxy(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv;
/** A variable such as LD_PRELOAD would run code in the programs that make the sandbox. So the server's are set only inside. */
export declare function outerVariables({ command, args, env, cwd }: ChildCommand): NodeJS.ProcessEnv;
