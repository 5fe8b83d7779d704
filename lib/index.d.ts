import type { Context } from '@deepseek-ai/cordis';
export type { McpClientPlus } from './dsh/service.ts';
export type { Cause, FaultView } from './fault/fault.ts';
export type { ServerStatus } from './servers/status/view.ts';
export declare const name = "mcp-client-plus";
export declare const inject: string[];
/** A Standard Schema that accepts any value. If dsh rejected the config, the whole row would fail, so `apply` checks each server. */
export declare const Config: {
    readonly '~standard': {
        readonly version: 1;
        readonly vendor: 'dsh-mcp-client-plus';
        readonly validate: (value: unknown) => {
            value: unknown;
        };
    };
};
export declare function apply(ctx: Context, config: unknown): Promise<void>;
