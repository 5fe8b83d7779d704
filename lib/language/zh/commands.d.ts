export declare const commands: {
    '{0} [{1}] · {2}: {3}': string;
    'Fix: {0}': string;
    'The next attempt is in {0}s.': string;
};
