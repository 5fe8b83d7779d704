import { joined, t } from '../../language/text.js';
import { statusNotes, statusText } from './text.js';
function troubleLines(status, { cause, message, fix }) {
    const { name, state, retryInMs } = status;
    const retry = retryInMs ? [t `The next attempt is in ${Math.ceil(retryInMs / 1000)}s.`] : [];
    const more = [t `Fix: ${fix}`, ...retry, ...statusNotes(status)];
    return ['', t `${name} [${state}] · ${cause}: ${message}`, ...more.map(line => joined(['  ', line]))];
}
export function listLines(statuses) {
    const troubled = statuses.flatMap(status => (status.fault ? troubleLines(status, status.fault) : []));
    const healthy = statuses
        .filter(({ fault }) => !fault)
        .toSorted((a, b) => Number(statusNotes(b).length > 0) - Number(statusNotes(a).length > 0))
        .map(status => statusText(status));
    return [...troubled, ...(troubled.length > 0 && healthy.length > 0 ? [''] : []), ...healthy];
}
