// The host, as dsh-mcp has to piece it together: it finds each name where dsh would.
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { parseDocument } from 'yaml';
import { printable } from '../fault/redact.js';
import { readText } from '../platform/files.js';
import { isObject, stringOr } from '../platform/json.js';
import { dshHome, profileIn } from '../platform/paths.js';
import { ignore } from '../platform/time.js';
async function readDotEnv(folder) {
    return parseEnv((await readText(join(folder, '.env')).catch(ignore)) ?? '');
}
async function storedCredential(home, name) {
    const stored = parseDocument((await readText(join(home, '.credentials.yaml'))) ?? '').toJS();
    return isObject(stored) ? stringOr(stored[name], undefined) : undefined;
}
export async function createTerminalHost(profile, warn) {
    const runsIn = profileIn(process.cwd());
    // `dsh plugin exec` starts us in the profile's folder, and only PWD still tells where the user stands.
    const cwd = runsIn && process.env.PWD ? resolve(process.env.PWD) : process.cwd();
    const home = dshHome(cwd);
    const [user, project] = await Promise.all([readDotEnv(home), cwd === home ? {} : readDotEnv(cwd)]);
    const fromFiles = (name, trusted) => stringOr(trusted ? undefined : project[name], undefined) ?? stringOr(user[name], undefined);
    return {
        home,
        cwd,
        profile: profile ?? runsIn ?? 'web',
        environment: () => ({ ...user, ...process.env }),
        variable: (name, trusted) => process.env[name] ?? fromFiles(name, trusted),
        lookUp: async (name, trusted) => stringOr(process.env[name], undefined) ??
            (await storedCredential(home, name).catch(ignore)) ??
            fromFiles(name, trusted),
        places: () => "the environment, .credentials.yaml and .env in the dsh home, and the project's .env",
        warn: line => warn(printable(line)),
    };
}
