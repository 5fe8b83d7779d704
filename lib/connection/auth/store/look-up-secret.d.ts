import type { Host } from '../../../platform/host.ts';
export declare function lookUpSecret(name: string, host: Host): Promise<string>;
