/** Says which process groups to end. With none, the watchdog ends too. Only for POSIX systems. */
export declare function watchGroups(leaders: ReadonlySet<number>): void;
