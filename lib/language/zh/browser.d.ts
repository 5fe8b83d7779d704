export declare const browser: {
    'Waiting for approval': string;
    'Collapse the card': string;
    'Expand the card': string;
    'Close the card': string;
    Submit: string;
    'dsh did not take the answer. Try again.': string;
    Required: string;
    'No arguments': string;
    'Running…': string;
    'Image from a tool': string;
    'This image can no longer be shown.': string;
};
