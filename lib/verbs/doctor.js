// doctor: a fresh connection, one stage at a time, up to the first fault.
import { closeAccess, openAccess } from '../auth/access.js';
import { discover } from '../auth/oauth/discovery.js';
import { knock } from '../auth/oauth/knock.js';
import { listCatalog } from '../catalog/list.js';
import { toSpec } from '../config/spec.js';
import { resolveTarget } from '../config/target.js';
import { describeFault, toFault } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { shellCommand } from '../platform/host.js';
import { abortable, ignore } from '../platform/time.js';
import { count } from '../status/text.js';
import { findMember } from '../supervisor/member.js';
import { faultOf } from '../supervisor/state.js';
import { Server } from '../supervisor/server.js';
import { Connection } from '../transport/connection.js';
import { Diagnostics } from '../transport/diagnostics.js';
import { checkProfile } from './profile-checks.js';
import { refuseBareAddress } from './verb.js';
/** One request goes through several stages; its fault tells at which it stopped. */
const STAGE_OF = {
    'command-not-found': 'spawn',
    dns: 'dns',
    refused: 'connect',
    proxy: 'connect',
    tls: 'tls',
};
class Examination {
    steps = [];
    #spec;
    #host;
    #signal;
    #stage = 'config';
    constructor(spec, host, signal) {
        this.#spec = spec;
        this.#host = host;
        this.#signal = signal;
    }
    async run() {
        let access;
        let connection;
        try {
            access = await openAccess(this.#spec, await resolveTarget(this.#spec, this.#host), this.#host, ignore);
            this.#pass('config', 'the settings are valid, and every name has a value');
            if (access.network)
                await this.#reach(access);
            connection = new Connection(this.#spec, access, {
                lost: ignore,
                toolsChanged: ignore,
                elicit: async () => ({ action: 'decline' }),
            });
            await this.#converse(connection, access);
        }
        catch (error) {
            this.#signal.throwIfAborted();
            this.#fail(toFault(error));
        }
        finally {
            await connection?.close();
            await closeAccess(access);
        }
    }
    #pass(stage, detail) {
        this.steps.push({ stage, detail });
    }
    #fail(fault) {
        let stage = this.#stage;
        if (stage === 'challenge' || stage === 'handshake') {
            const ofToken = fault.remedy === 'sign-in' || /^(token-rejected|auth-server-unavailable)$/.test(fault.cause);
            stage = STAGE_OF[fault.cause] ?? (ofToken ? 'token' : fault.cause === 'invalid-config' ? 'config' : stage);
        }
        // A stage that seemed to pass is withdrawn, with those after it.
        const earlier = this.steps.findIndex(step => step.stage === stage);
        if (earlier !== -1)
            this.steps.length = earlier;
        this.steps.push({ stage, fault: fault.toJSON() });
    }
    async #reach({ target, network, authorizer, oauth }) {
        const url = new URL(target.url);
        const { connectTimeoutMs, serverName } = this.#spec;
        this.#stage = 'challenge';
        const context = { name: serverName, target, network, host: this.#host };
        const challenge = await knock(context, 'connectTimeoutMs', connectTimeoutMs, this.#signal).catch((error) => {
            // A server may redirect strangers to a login page, and still take our credentials.
            if (!toFault(error).details.status)
                throw error;
            return undefined;
        });
        this.#pass('dns', `${url.hostname} was found`);
        this.#pass('connect', `${url.host} accepts connections`);
        if (url.protocol === 'https:')
            this.#pass('tls', 'its certificate is trusted');
        this.#pass('challenge', challenge ? 'it asks for credentials' : 'it does not ask for credentials at once');
        const signsIn = oauth && (target.auth === 'oauth' || (await oauth.account()) || (challenge && target.keys.length === 0));
        if (signsIn) {
            this.#stage = 'metadata';
            const { server } = await discover(context, challenge, this.#signal);
            this.#pass('metadata', `its authorization server is ${excerpt(server.issuer)}`);
        }
        this.#stage = 'token';
        const sent = { ...target.headers, ...(await abortable(authorizer.headers(), this.#signal)) };
        if (signsIn && !sent.authorization)
            throw oauth.signInRequired();
        this.#pass('token', sent.authorization || target.keys.length > 0 ? 'there are credentials to send' : 'none is configured');
    }
    async #converse(connection, { network }) {
        this.#stage = 'handshake';
        if (!network)
            this.#pass('spawn', 'the command starts');
        await abortable(connection.open(this.#host, new Set(), new Diagnostics(), this.#spec.connectTimeoutMs), this.#signal);
        this.#pass('handshake', `revision ${connection.protocolVersion} over ${connection.transport}`);
        this.#stage = 'list';
        const { tools, skipped, notes } = await listCatalog(connection, this.#spec, this.#signal);
        this.#pass('list', [count(tools.length, 'tool'), ...(skipped.length > 0 ? [`${skipped.length} skipped`] : []), ...notes].join(', '));
    }
}
async function examine(spec, { host, signal }) {
    const examination = new Examination(spec, host, signal);
    await examination.run();
    return examination.steps;
}
async function examineMember(member, scene) {
    const { name, state, warnings } = member;
    if (member instanceof Server)
        return { name, steps: await examine(member.spec, scene) };
    const detail = state.tag === 'disabled' ? 'it is disabled, and was not checked' : warnings.join('; ');
    const fault = faultOf(state)?.toJSON();
    return { name, steps: [fault ? { stage: 'config', fault } : { stage: 'config', detail }] };
}
async function examineUrl(url, scene) {
    const steps = await examine(toSpec({ serverName: 'NAME', url, expandTemplates: false }), scene);
    const { fault } = steps.at(-1);
    if (fault?.cause === 'sign-in-required')
        fault.fix = `add it, then sign in: ${shellCommand(scene.host, 'add NAME URL')}`;
    return { name: excerpt(url), steps };
}
export async function doctor(scene, subject) {
    refuseBareAddress(subject ?? '');
    const isUrl = subject !== undefined && subject.includes('://');
    const setup = isUrl ? [] : await checkProfile(scene.host);
    // A name that is not found may well be in the row that dsh ignores.
    const lost = setup.length > 0 && !scene.members.some(({ name }) => name === subject);
    const members = subject === undefined ? scene.members : isUrl || lost ? [] : [findMember(scene.members, subject)];
    const servers = await Promise.all(isUrl ? [examineUrl(subject, scene)] : members.map(member => examineMember(member, scene)));
    const problems = [
        ...setup.map(({ cause }) => `set-up (${cause})`),
        ...servers.flatMap(({ name, steps }) => steps.flatMap(({ stage, fault }) => (fault ? `${name} at ${stage} (${fault.cause})` : []))),
    ];
    const stepLine = ({ stage, detail, fault }) => `  ${fault ? '✗' : '✓'} ${stage}: ${fault ? describeFault(fault) : detail}`;
    return {
        ok: problems.length === 0,
        lines: [
            problems.length > 0
                ? `${count(problems.length, 'fault')}: ${problems.join(', ')}`
                : `No fault in the set-up or in ${count(servers.length, 'server')}`,
            ...setup.map(fault => `✗ set-up: ${describeFault(fault)}`),
            ...servers.flatMap(({ name, steps }) => [name, ...steps.map(stepLine)]),
        ],
        json: { setup: setup.map(fault => fault.toJSON()), servers },
    };
}
