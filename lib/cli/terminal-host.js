// The host for dsh-mcp, which runs without dsh. It looks for each name where dsh would.
import { lookUpSecret } from '../connection/auth/store/look-up-secret.js';
import { readDotEnv } from '../settings/dot-env.js';
import { lookUpInDshCredentials } from '../settings/secrets/dsh-credentials.js';
import { isSecretName } from '../settings/secrets/secret-references.js';
import { printable } from '../fault/redact.js';
import { stringOr } from '../platform/json/json.js';
import { mergeVariables, readVariable } from '../platform/system.js';
import { terminalPlace } from './terminal-place.js';
export async function createTerminalHost(named, warn) {
    const place = terminalPlace(named);
    const { home, cwd } = place;
    const [user, project] = await Promise.all([readDotEnv(home), cwd === home ? {} : readDotEnv(cwd)]);
    const fromFiles = (name, trusted) => stringOr(trusted ? undefined : readVariable(project, name), undefined) ??
        stringOr(readVariable(user, name), undefined);
    const host = {
        ...place,
        credentialVariables: new Set(),
        environment: () => mergeVariables(user, process.env),
        variable: (name, trusted) => process.env[name] ?? fromFiles(name, trusted),
        lookUp: (name, trusted) => isSecretName(name)
            ? lookUpSecret(name, host)
            : lookUpInDshCredentials(home, name, { inherited: process.env[name], dotEnv: fromFiles(name, trusted) }),
        warn: line => warn(printable(line)),
    };
    return host;
}
