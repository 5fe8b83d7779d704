// The text that is piped or pasted into a command.
import { addAbortSignal } from 'node:stream';
import { UsageError } from '../commands/command.js';
import { WINDOWS } from '../platform/system.js';
export async function readInput({ host, signal }, maxBytes) {
    const end = WINDOWS ? 'Ctrl-Z and Enter' : 'Ctrl-D';
    if (process.stdin.isTTY)
        host.warn(`Paste the JSON, then press ${end} on a new line.`);
    const chunks = [];
    let bytes = 0;
    for await (const chunk of addAbortSignal(signal, process.stdin)) {
        bytes += chunk.length;
        if (bytes > maxBytes)
            throw new UsageError(`the input is larger than ${maxBytes >> 20} MiB`);
        chunks.push(chunk);
    }
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
    }
    catch {
        throw new UsageError('the input is not UTF-8');
    }
}
