// Why a request or an action of the page failed.
import { Fault, messageOf } from '../fault/fault.js';
import { printable, redactUrls } from '../fault/redact.js';
/** A reason for which the page has its own words. */
export class Refused extends Error {
    refusal;
    constructor(refusal) {
        super(refusal);
        this.refusal = refusal;
    }
}
export function problemOf(error) {
    if (error instanceof Refused)
        return { refusal: error.refusal };
    return error instanceof Fault ? { fault: error.toJSON() } : { message: redactUrls(printable(messageOf(error))) };
}
