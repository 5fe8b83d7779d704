import type { Host } from '../platform/host.ts';
import { type Context } from './services.ts';
export declare function createHost(ctx: Context): Host;
