import type { Host } from '../host.ts';
/** `BROWSER` may name a program, or be `none`. Any other value, such as a list, is left to the system's own opener. */
export declare function openLink(link: string, host: Host): Promise<void>;
