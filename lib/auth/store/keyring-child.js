// Runs one keyring call. A locked keyring can hang a process beyond process.exit(), so each call gets its own.
import { json } from 'node:stream/consumers';
import { Entry } from '@napi-rs/keyring';
const { service, account, secret } = (await json(process.stdin));
try {
    // Left unpinned, Linux falls back to the kernel's key store, which a reboot empties.
    const entry = new Entry(service, account, { linux: { store: 'secret-service' } });
    if (secret !== undefined)
        entry.setPassword(secret);
    process.stdout.write(entry.getPassword() ?? '');
}
catch (error) {
    process.stderr.write(error.message);
    process.exitCode = 1;
}
