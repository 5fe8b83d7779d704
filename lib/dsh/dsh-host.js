// The host, as a running dsh provides it.
import { fileURLToPath } from 'node:url';
import { lookUpSecret } from '../connection/auth/store/look-up-secret.js';
import { dotEnvPath, readDotEnv } from '../settings/dot-env.js';
import { lookUpInDshCredentials, dshCredentialsPath } from '../settings/secrets/dsh-credentials.js';
import { isSecretName } from '../settings/secrets/secret-references.js';
import { forUser } from '../fault/model-steps.js';
import { printable } from '../fault/redact.js';
import { watch } from '../platform/files/files.js';
import { stringOr } from '../platform/json/json.js';
import { dshHome, profileIn, secretsPath } from '../platform/paths.js';
import { detach, ignore, settlesWithin } from '../platform/time.js';
import { willLoad } from './context.js';
import { childProxyEnvironment, onCredentialsUpdated, rootOf } from './features.js';
const CREDENTIALS_WAIT_MS = 5000;
export function homeOf(ctx) {
    return ctx.get('dshHomePath')?.() ?? dshHome();
}
export function createHost(ctx, credentialVariables) {
    const launch = ctx.get('launchEnvironment');
    const { baseUrl } = rootOf(ctx);
    const home = homeOf(ctx);
    /** dsh has copied the `.env` files into `process.env`. Its launch record tells which values came from them. */
    const sourceOf = (name) => {
        const origin = launch?.get(name);
        return origin && origin.value === process.env[name] ? origin.source : 'process';
    };
    const variable = (name, trusted) => trusted && sourceOf(name) === 'project-env' ? launch?.getFrom(name, ['user-env'])?.value : process.env[name];
    /** dsh reads the home's `.env` only when it starts. We read it again, so that a new token needs no restart. */
    const currentVariable = async (name, trusted) => {
        const atStart = variable(name, trusted);
        const isFromHome = !atStart || sourceOf(name) === 'user-env' || (trusted && sourceOf(name) === 'project-env');
        return isFromHome ? stringOr((await readDotEnv(home))[name], atStart) : atStart;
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
    const host = {
        home,
        profile: (baseUrl?.startsWith('file:') && profileIn(fileURLToPath(baseUrl))) || 'web',
        isOneShot: willLoad(ctx, /dsh-headless/),
        cwd: process.cwd(),
        credentialVariables,
        variable,
        environment: () => ({
            ...Object.fromEntries(Object.keys(process.env).map(name => [name, variable(name, true)])),
            ...childProxyEnvironment(),
        }),
        async lookUp(name, trusted) {
            if (isSecretName(name))
                return lookUpSecret(name, host);
            const service = await credentials();
            if (!service) {
                const inherited = sourceOf(name) === 'process' ? process.env[name] : undefined;
                return lookUpInDshCredentials(home, name, { inherited, dotEnv: await currentVariable(name, trusted) });
            }
            const found = await service.resolve(name).catch(ignore);
            const isUsable = found && found.source !== 'user-env' && !(trusted && found.source === 'project-env');
            return isUsable ? found.value : currentVariable(name, trusted);
        },
        warn(line) {
            // dsh shows its logger nowhere, and stdout may be a protocol's.
            process.stderr.write(`mcp: ${forUser(printable(line)).replace(/\s+/g, ' ')}\n`);
        },
    };
    return host;
}
/** Calls `listener` whenever `host.lookUp` may give a new value, for as long as `ctx` lives. */
export function onSecretsChanged(ctx, { home }, listener) {
    onCredentialsUpdated(ctx, listener);
    ctx.effect(() => watch(dotEnvPath(home), listener));
    ctx.effect(() => watch(secretsPath(home), listener));
    ctx.effect(() => watch(dshCredentialsPath(home), () => {
        if (!ctx.get('credentials'))
            listener();
    }));
}
