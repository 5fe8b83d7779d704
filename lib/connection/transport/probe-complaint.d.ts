/** Takes one such complaint out of a stream of text. */
export declare class ProbeComplaint {
    #private;
    constructor(onFound: () => void);
    /** The part of `chunk` that is not the complaint. */
    filter(chunk: string): string;
}
