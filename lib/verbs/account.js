// login and logout.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { OAuth } from '../auth/oauth/oauth.js';
import { parseEnvelope } from '../auth/store/envelope.js';
import { forgetCatalogs } from '../catalog/cache.js';
import { toSpec } from '../config/spec.js';
import { resolveTarget } from '../config/target.js';
import { Fault } from '../fault/fault.js';
import { Network } from '../net/network.js';
import { readText } from '../platform/files.js';
import { shellCommand } from '../platform/host.js';
import { dataFolder } from '../platform/paths.js';
import { ignore } from '../platform/time.js';
import { count, statusText } from '../status/text.js';
import { statusOf } from '../status/view.js';
import { findServer, serversAmong } from '../supervisor/member.js';
const SAID = {
    revoked: 'signed out, and the provider revoked the tokens',
    'not-revoked': 'signed out here, but the provider did not confirm a revocation: remove the access in its settings',
    'not-signed-in': 'was not signed in',
};
export async function login(scene, name, options) {
    const { members, person, signal, host } = scene;
    const server = findServer(members, name);
    if ((await server.prepare()).oauth?.unattended)
        await server.connect(signal);
    else if (!person || !(await server.signIn({ person, signal, ...options }))) {
        throw new Fault('sign-in-required', 'there is nobody to ask here', `run ${shellCommand(host, `login ${name}`)}`);
    }
    const status = statusOf(server);
    const summary = status.fault
        ? `${name} is not connected: ${status.fault.cause}`
        : `Signed in to ${name}: ${count(status.toolCount, 'tool')}`;
    return { ok: !status.fault, lines: [summary, statusText(status, true)], json: status };
}
async function logOut(server, host) {
    const { oauth } = await server.prepare();
    const outcome = (await oauth?.logout()) ?? 'not-signed-in';
    await server.shelf.flushed();
    if (outcome !== 'not-signed-in')
        await forgetCatalogs(host.home, server.name);
    return outcome;
}
/** A credential file that no row names. One that cannot be understood is left alone. */
async function logOutOrphan(path, host) {
    const { url, credentialKey } = parseEnvelope((await readText(path)) ?? '');
    const target = (await resolveTarget(toSpec({ serverName: 'orphan', url, expandTemplates: false }), host));
    const network = new Network(target);
    const oauth = new OAuth({ name: credentialKey, target, network, host }, ignore, path);
    try {
        await forgetCatalogs(host.home, credentialKey);
        return [`${credentialKey} (in no row of this profile)`, await oauth.logout()];
    }
    finally {
        await oauth.close();
        await network.close();
    }
}
export async function logout({ members, host }, name) {
    const outcome = await logOut(findServer(members, name), host);
    return { ok: true, lines: [`${name}: ${SAID[outcome]}`], json: { logouts: [{ name, outcome }] } };
}
export async function logoutAll({ members, host }) {
    const outcomes = [];
    const kept = [];
    const folders = new Set([dataFolder(host.home, 'credentials')]);
    for (const server of serversAmong(members)) {
        // A row whose secrets are missing cannot name its file, which then counts as an orphan.
        const access = await server.prepare().catch(ignore);
        if (!access?.oauth)
            continue;
        folders.add(access.target.oauth.storePath);
        const outcome = await logOut(server, host);
        if (outcome !== 'not-signed-in')
            outcomes.push([server.name, outcome]);
    }
    for (const folder of folders) {
        const files = (await readdir(folder).catch(() => [])).filter(file => /-[0-9a-f]{32}\.json$/.test(file));
        for (const path of files.map(file => join(folder, file))) {
            await logOutOrphan(path, host).then(outcome => outcomes.push(outcome), () => kept.push(path));
        }
    }
    return {
        ok: kept.length === 0,
        lines: [
            `Signed out of ${count(outcomes.length, 'server')}`,
            ...outcomes.map(([name, outcome]) => `  ${name}: ${SAID[outcome]}`),
            ...kept.map(path => `  ${path} cannot be read, and was kept`),
        ],
        json: { logouts: outcomes.map(([name, outcome]) => ({ name, outcome })), kept },
    };
}
