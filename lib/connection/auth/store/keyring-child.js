// Runs one keyring call. A locked keyring can hang a process beyond process.exit(), so each call gets its own.
// This module is preloaded, and must end the process before the executable's own program starts: nothing here may be async.
import { readFileSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
function answer({ service, account, secret }) {
    try {
        const { Entry } = createRequire(import.meta.url)('@napi-rs/keyring');
        // Left unpinned, Linux falls back to the kernel's key store, which a reboot empties.
        const entry = new Entry(service, account, { linux: { store: 'secret-service' } });
        if (secret !== undefined)
            entry.setPassword(secret);
        return { secret: entry.getPassword() ?? '' };
    }
    catch (error) {
        return { error: error.message };
    }
}
const [STDIN, STDOUT] = [0, 1];
writeSync(STDOUT, JSON.stringify(answer(JSON.parse(readFileSync(STDIN, 'utf8')))));
process.exit();
