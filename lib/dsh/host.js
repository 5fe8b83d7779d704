// The host, as a running dsh provides it.
import { fileURLToPath } from 'node:url';
import { printable } from '../fault/redact.js';
import { dshHome, profileIn } from '../platform/paths.js';
import { detach, ignore, settlesWithin } from '../platform/time.js';
import { rootOf } from './features.js';
import { willLoad } from './services.js';
const CREDENTIALS_WAIT_MS = 5000;
export function createHost(ctx) {
    const launch = ctx.get('launchEnvironment');
    const { baseUrl } = rootOf(ctx);
    /** dsh has copied the project's `.env` into `process.env`; its launch record tells which values those are. */
    const variable = (name, trusted) => {
        const origin = launch?.get(name);
        const fromProject = origin?.source === 'project-env' && origin.value === process.env[name];
        return trusted && fromProject ? launch?.getFrom(name, ['user-env'])?.value : process.env[name];
    };
    let arrival;
    /** At boot the service comes up a moment after our row does. */
    const credentials = async () => {
        if (!ctx.get('credentials') && willLoad(ctx, /dsh-credentials/)) {
            await (arrival ??= settlesWithin(CREDENTIALS_WAIT_MS, new Promise(resolve => {
                detach(Promise.resolve(ctx.inject(['credentials'], () => resolve(true))));
            })));
        }
        return ctx.get('credentials');
    };
    return {
        home: ctx.get('dshHomePath')?.() ?? dshHome(),
        profile: (baseUrl?.startsWith('file:') && profileIn(fileURLToPath(baseUrl))) || 'web',
        cwd: process.cwd(),
        environment: () => Object.fromEntries(Object.keys(process.env).map(name => [name, variable(name, true)])),
        async lookUp(name, trusted) {
            const found = await (await credentials())?.resolve(name).catch(ignore);
            return found && !(trusted && found.source === 'project-env') ? found.value : variable(name, trusted);
        },
        places: () => `the environment${ctx.get('credentials') ? ", dsh's .credentials.yaml" : ''} and the .env files`,
        warn(line) {
            // dsh shows its logger nowhere, and stdout may be a protocol's.
            process.stderr.write(`mcp: ${printable(line).replace(/\s+/g, ' ')}\n`);
        },
    };
}
