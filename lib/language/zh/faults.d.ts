export declare const faults: {
    '{0}: {1}. Fix: {2}': string;
    '{0} is not valid {1} at line {2} ({3})': string;
    'a character that JSON does not allow': string;
    'correct that line, and save the file as UTF-8': string;
    'write each backslash twice': string;
    'replace the character "{0}" with its ASCII form': string;
    'it is not a URL': string;
    'it contains a user name or password': string;
    'it is a link-local address': string;
    'it is not https': string;
    'it points at this machine': string;
    'it is not http or https': string;
};
