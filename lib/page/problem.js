import { Fault, messageOf } from '../fault/fault.js';
import { printable, redactUrls } from '../fault/redact.js';
export function problemOf(error) {
    return error instanceof Fault ? { fault: error.toJSON() } : { message: redactUrls(printable(messageOf(error))) };
}
