// A server that runs. It owns what belongs to the server as a whole: its tools and its sign-in. The process or
// connection belongs to an `Instance`, and each call is run by `runCall`. Neither of those knows this class.
import { plainHttpHost } from '../auth/plain-http.js';
import { restoreArguments } from '../catalog/arguments.js';
import { CatalogStore } from '../catalog/catalog-store.js';
import { lacksTasks, NEEDS_TASKS } from '../catalog/catalog.js';
import { withSavedFiles } from '../catalog/result-files.js';
import { resultText, toolValue } from '../catalog/result.js';
import { Fault, RpcError, toFault } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { clean } from '../platform/json-clean.js';
import { detach, ignore, settlesWithin } from '../platform/time.js';
import { needsLegacyRevision } from '../transport/workarounds.js';
import { runCall } from './call.js';
import { Instance } from './instance.js';
import { faultOf } from './state.js';
/** How long the first attempt waits for the link of a sign-in that it started, so that even a short run prints it. */
const SIGN_IN_LINK_WAIT_MS = 1500;
const QUESTION_CANCELLED = '[The server asked the user a question while calls from several conversations were open. It did not say which call the question was for, so the question was cancelled. If this call needed the answer, try it again alone.]';
const NOW_ON_LEGACY_REVISION = '[This tool needs an older MCP revision to ask the user its question. The server now uses that revision, so call the tool again. What the tool did before its question has already happened once.]';
export class ActiveServer {
    name;
    #spec;
    #warnings;
    #hooks;
    #catalog;
    #instance;
    /** We start a sign-in by ourselves only once, and only for a server that has never connected. */
    #mayOfferSignIn = true;
    constructor(spec, warnings, hooks) {
        this.name = spec.serverName;
        this.#spec = spec;
        this.#warnings = warnings;
        this.#hooks = hooks;
        this.#catalog = new CatalogStore(spec, hooks.host.home, hooks);
        this.#instance = new Instance({
            spec,
            host: hooks.host,
            catalog: this.#catalog,
            retriesInBackground: hooks.retriesInBackground,
            onStateChange: state => this.#stateChanged(state),
            onSignInRequired: () => this.#offerSignIn(),
        });
    }
    get snapshot() {
        const { state, access, workarounds, diagnostics } = this.#instance;
        const { listing, loading } = this.#catalog;
        return {
            name: this.name,
            active: true,
            spec: this.#spec,
            warnings: this.#warnings.concat(loading.warning ?? [], access && !access.network ? access.target.notes : []),
            state: state.tag === 'not-started' ? { tag: 'connecting' } : state,
            fault: faultOf(state),
            ...listing,
            onDemand: loading.onDemand,
            oauth: access?.oauth?.view,
            plainHttpHost: access?.network && plainHttpHost(access),
            workarounds: [...workarounds.names],
            workspace: this.#spec.command && this.#spec.workspace,
            output: diagnostics,
        };
    }
    forWorkspace() {
        return this;
    }
    async start({ signal, required, afterBoot }) {
        if (required)
            return this.#instance.connect(signal);
        const restored = await this.#instance
            .prepare()
            .then(() => this.#catalog.restore())
            .catch(ignore);
        if (!restored)
            return this.#connectDuringStartup(signal);
        if (this.#spec.lifecycle === 'lazy')
            this.#instance.startIdle();
        else
            detach(afterBoot().then(() => this.#instance.start()));
    }
    async connect(signal) {
        await this.#instance.checkHealth(signal);
        await this.#instance.connect(signal);
    }
    async reconnect(signal) {
        // An exit with some other cause may have been blamed on the probe. Finding out again costs only a restart.
        this.#instance.workarounds.delete('noVersionProbe');
        this.#instance.restart();
        await this.#instance.connect(signal);
    }
    async loadTools(signal) {
        if (!this.#catalog.listing.catalog)
            await this.#instance.acquire(signal, { force: true, limitMs: this.#spec.maxToolCallMs });
    }
    async callTool(name, args, caller) {
        const notes = new Set();
        let wasModern = false;
        const call = {
            send: (connection, options) => {
                // Looked up only now, because connecting may have brought a list in which the tool is gone or held.
                const tool = this.#callableTool(name);
                caller.checkTool?.(tool);
                wasModern = connection.modern;
                return connection.callTool(name, tool.listedSchema ?? tool.inputSchema, restoreArguments(tool, args), options);
            },
            isRepeatable: () => {
                const tool = this.#catalog.listing.exposed.tools.get(name);
                return tool !== undefined && (tool.readOnly || tool.idempotent);
            },
            onQuestionCancelled: () => notes.add(QUESTION_CANCELLED),
        };
        let failure;
        try {
            const result = await this.#run(caller, call);
            const value = toolValue(result);
            if (result.isError !== true) {
                return { ...value, content: [...value.content, ...[...notes].map(text => ({ type: 'text', text }))] };
            }
            failure = new Error(resultText({ ...value, content: await withSavedFiles(this.#hooks.host.home, value.content) }));
        }
        catch (error) {
            if (!(error instanceof RpcError))
                throw error;
            failure = error;
        }
        if (wasModern && needsLegacyRevision(failure.message) && (await this.#instance.useLegacyRevision(caller.signal))) {
            notes.add(NOW_ON_LEGACY_REVISION);
        }
        failure.message = [failure.message, ...notes].join('\n');
        throw failure;
    }
    async request(method, params, caller) {
        const feature = method.startsWith('prompts/') ? 'prompts' : 'resources';
        const result = await this.#run(caller, {
            send: (connection, options) => {
                if (!connection.capabilities[feature])
                    throw new Error(`The server ${this.name} offers no ${feature}.`);
                return connection.request(method, params, options);
            },
            isRepeatable: () => true,
        });
        return clean(result);
    }
    async signIn({ prompter, signal }, { browser, device }) {
        const { name } = this;
        const { oauth } = await this.#instance.prepare();
        if (!oauth) {
            throw new Fault('invalid-config', `${name} does not use OAuth`, 'to sign in, give it a url and set auth: oauth');
        }
        if (oauth.usesClientCredentials) {
            await oauth.dropToken();
            await this.reconnect(signal);
            return true;
        }
        if (!prompter)
            return false;
        const { askConsent } = await import('../auth/oauth/consent.js');
        this.#mayOfferSignIn = false;
        const signIn = oauth.signIn({ device });
        signIn.done.catch((error) => this.#instance.signInFailed(toFault(error)));
        const options = { name, host: this.#hooks.host, prompter, signal, browser: browser && this.#spec.oauth.openBrowser };
        if (!(await askConsent(signIn, options)))
            return false;
        // Every saved sign-in, from this process or another, restarts the instance. This waits for that attempt.
        await this.#instance.connect(signal);
        return true;
    }
    async signOut() {
        const access = await this.#instance.prepare();
        if (!access.oauth)
            return { outcome: 'not-signed-in' };
        const outcome = await access.oauth.logout();
        if (outcome !== 'not-signed-in')
            await this.#catalog.deleteCached();
        return { outcome, folder: access.target.oauth.storePath };
    }
    recordShown(catalog) {
        return this.#catalog.recordShown(catalog);
    }
    approve(catalog) {
        return this.#catalog.approve(catalog);
    }
    async diagnose(signal) {
        const { diagnose } = await import('./diagnose.js');
        return diagnose(this.#spec, this.#hooks.host, signal);
    }
    secretChanged() {
        return this.#instance.secretChanged();
    }
    async dispose() {
        await Promise.all([this.#instance.dispose(), this.#catalog.close()]);
    }
    #run(caller, call) {
        return this.#instance.use(target => runCall(call, caller, { ...target, signIn: () => this.signIn(caller, { browser: false }) }));
    }
    #callableTool(name) {
        const tool = this.#catalog.listing.exposed.tools.get(name);
        if (tool && !lacksTasks(tool, this.#catalog.listing.catalog))
            return tool;
        const problem = tool ? `${NEEDS_TASKS}.` : 'is not available. Call mcp_status with this tool to see why.';
        throw new Error(`The tool "${excerpt(name, 128)}" of ${this.name} ${problem}`);
    }
    /** A server that outlasts `startupWaitMs` is not waited for at the next start. */
    async #connectDuringStartup(signal) {
        const { startupWaitMs } = this.#spec;
        const attempt = this.#instance.connect(signal).catch(ignore);
        if (startupWaitMs === 0 || this.#catalog.cache?.wasSlow())
            return;
        if (!(await settlesWithin(startupWaitMs, attempt)))
            await this.#catalog.cache?.markSlow();
    }
    #stateChanged(state) {
        if (state.tag === 'connected')
            this.#mayOfferSignIn = false;
        this.#hooks.onStateChange?.();
    }
    /** Starts the first sign-in without being asked, and prints its link. */
    async #offerSignIn() {
        const { host, mayOpenBrowser } = this.#hooks;
        if (!mayOpenBrowser)
            return;
        const { offerSignIn } = await import('../auth/oauth/consent.js');
        const oauth = this.#instance.access?.oauth;
        if (!this.#mayOfferSignIn || !oauth || oauth.view?.grant)
            return;
        const offered = offerSignIn(oauth, this.name, host, () => this.#spec.oauth.openBrowser && mayOpenBrowser());
        offered
            .then(signIn => {
            this.#mayOfferSignIn = false;
            return signIn.done;
        })
            .catch((error) => this.#instance.signInFailed(toFault(error)));
        await settlesWithin(SIGN_IN_LINK_WAIT_MS, offered);
    }
}
