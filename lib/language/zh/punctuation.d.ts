export declare const punctuation: {
    ', ': string;
    ' ': string;
    '{0}: {1}': string;
    '{0} ({1})': string;
};
