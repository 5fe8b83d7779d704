import type { Host } from '../../platform/host.ts';
export declare class OffSwitch {
    #private;
    /** At the last reading. */
    wasOff: boolean;
    /** The file that holds the switch. */
    path({ home, profile }: Host): string;
    /** Rows that load together share one reading, so they keep their order, and the first keeps a name that two want. */
    isOff(host: Host): Promise<boolean>;
}
