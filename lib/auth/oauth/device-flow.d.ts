import type { Flow, Plan } from './flow.ts';
export declare function startDeviceFlow({ context, discovery, scope, earlier, signal, save }: Plan): Promise<Flow>;
