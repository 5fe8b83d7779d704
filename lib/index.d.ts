import type { Context } from '@deepseek-ai/cordis';
export type { McpClientPlus } from './dsh/service.ts';
export type { Cause, FaultView } from './fault/fault.ts';
export type { ServerStatus } from './status/view.ts';
export declare const name = "mcp-client-plus";
export declare const inject: string[];
/** A Standard Schema that lets all through: a config that dsh rejects stops the boot, so each server is checked in `apply`. */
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
