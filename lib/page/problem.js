// Why a request or an action of the page failed.
import { UsageError } from '../commands/command.js';
import { Fault, messageOf } from '../fault/fault.js';
import { forUser } from '../fault/model-steps.js';
import { printable, redactUrls } from '../fault/redact.js';
/** A reason for which the page has its own words. */
export class Refused extends Error {
    refusal;
    terminal;
    constructor(refusal, terminal) {
        super(refusal);
        this.refusal = refusal;
        this.terminal = terminal;
    }
}
export function faultForUser({ cause, message, fix }) {
    return { cause, message, fix: forUser(fix) };
}
export function problemOf(error) {
    if (error instanceof Refused)
        return { refusal: error.refusal, ...(error.terminal && { terminal: error.terminal }) };
    if (error instanceof UsageError && error.slip)
        return { refusal: error.slip };
    return error instanceof Fault ? { fault: faultForUser(error) } : { message: redactUrls(printable(messageOf(error))) };
}
