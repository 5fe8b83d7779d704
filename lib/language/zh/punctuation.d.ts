export declare const punctuation: {
    ', ': string;
    ' ': string;
};
