/** Each as `Name: value`. A Chinese keyboard gives a full-width colon. */
export declare function headersIn(text: string): string[];
/** Each as `NAME=value`. A line may come from a `.env` file or a shell, where quotes are no part of the value. */
export declare function variablesIn(text: string): string[];
