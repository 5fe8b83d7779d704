import type { Host } from '../platform/host.ts';
export type Place = Pick<Host, 'home' | 'cwd' | 'cwdIsUnknown' | 'profile' | 'spansProfiles'>;
/** `named` is the value of `--dsh-profile`. */
export declare function terminalPlace(named: string | undefined): Place;
