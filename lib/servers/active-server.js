// A server that runs. It owns what belongs to the server as a whole: its tools and its sign-in. The process or
// connection belongs to an `Instance`, which does not know this class.
import { plainHttpHost } from '../connection/auth/plain-http.js';
import { CatalogStore } from './catalog-store.js';
import { Fault, toFault } from '../fault/fault.js';
import { withoutAsking } from '../fault/model-steps.js';
import { clean } from '../platform/json/json-clean.js';
import { digest, stringOr } from '../platform/json/json.js';
import { detach, ignore, settlesWithin } from '../platform/time.js';
import { InstanceCalls } from './instance-calls.js';
import { Instance } from './instance.js';
import { withSandboxNotes } from './sandbox-notes.js';
import { SignInCards } from '../calls/sign-in-cards.js';
import { SkillFiles } from './skill-files.js';
import { faultOf } from './state.js';
import { runToolCall } from '../calls/tool-call.js';
/** How long the first attempt waits for a sign-in that it started, so that even a short run says what is needed. */
const SIGN_IN_LINK_WAIT_MS = 1500;
/** dsh allows 5 s for its whole shutdown, and the servers must still be stopped. */
const MAX_LISTING_WAIT_MS = 3000;
/** A longer wait that brings no change is wasted. The server is then not waited for until `catalogTtlMs` has passed. */
const SHORT_LISTING_WAIT_MS = 500;
export class ActiveServer {
    name;
    #spec;
    #warnings;
    #hooks;
    #catalog;
    #instance;
    #calls;
    #skillFiles = new SkillFiles();
    #signInCards = new SignInCards();
    /** We start a sign-in by ourselves only once, and only for a server that has never connected. */
    #mayOfferSignIn = true;
    constructor(spec, warnings, hooks) {
        this.name = spec.serverName;
        this.#spec = spec;
        this.#warnings = warnings;
        this.#hooks = hooks;
        this.#catalog = new CatalogStore(spec, hooks.host, hooks);
        this.#instance = new Instance({
            spec,
            host: hooks.host,
            catalog: this.#catalog,
            retriesInBackground: hooks.retriesInBackground,
            onStateChange: state => this.#stateChanged(state),
            onSignInRequired: () => this.#offerSignIn(),
        });
        this.#calls = new InstanceCalls(this.#instance, spec);
    }
    get snapshot() {
        const { workarounds, diagnostics, localSignIn } = this.#instance;
        const [access, ownSignIn] = [this.#instance.access.value, localSignIn.fault];
        const own = this.#instance.state;
        const state = own.tag === 'connected' && ownSignIn ? { ...own, signInFault: ownSignIn } : own;
        const { listing, loading } = this.#catalog;
        return {
            name: this.name,
            listed: this.#hooks.listed?.(),
            active: true,
            spec: this.#spec,
            warnings: this.#warnings.concat(loading.warning ?? [], access && !access.network ? access.target.notes : [], this.#skillFiles.warnings(listing)),
            state: state.tag === 'not-started' ? { tag: 'connecting' } : state,
            fault: faultOf(state),
            catalog: listing.catalog,
            review: listing.review,
            exposed: listing.exposed,
            onDemand: loading.onDemand,
            oauth: access?.oauth?.view,
            printedLink: diagnostics.signIn.link,
            plainHttpHost: access?.network && plainHttpHost(access),
            addresses: access?.target.addresses,
            workarounds: workarounds.names,
            workspace: this.#spec.command && this.#spec.workspace,
            withheld: access?.network ? undefined : access?.target.withheld,
            output: diagnostics,
        };
    }
    forWorkspace() {
        return this;
    }
    async start({ signal, required, afterBoot }) {
        if (required)
            return this.#instance.connectFully(signal);
        if (!(await this.restoreTools()))
            return this.#connectDuringStartup(signal);
        if (this.#spec.lifecycle === 'lazy')
            this.#instance.startIdle();
        else
            detach(afterBoot().then(() => this.#instance.start()));
    }
    async connect(signal) {
        // A server that waits for its own sign-in may answer nothing else.
        if (!this.#instance.localSignIn.fault) {
            await this.#instance.checkHealth(signal);
            await this.#instance.relist(signal);
        }
        await this.#instance.connect(signal);
    }
    async reconnect(signal) {
        this.#calls.forgetWorkarounds();
        this.#instance.restart();
        await this.#instance.connect(signal);
    }
    /** Resolves to whether the cache had tools for exactly these settings. */
    restoreTools() {
        return this.#instance.access
            .resolve()
            .then(() => this.#catalog.restore())
            .catch(() => false);
    }
    async loadTools(signal) {
        if (!this.#catalog.listing.catalog)
            await this.#calls.acquire(signal, { force: true, limitMs: this.#spec.maxToolCallMs });
    }
    callTool(name, args, caller) {
        const call = (options) => runToolCall(name, args, caller, {
            name: this.name,
            home: this.#hooks.host.home,
            log: this.#instance.log,
            listing: () => this.#catalog.listing,
            run: toolCall => this.#calls.run(toolCall, options),
            ownSignIn: () => this.#instance.localSignIn.fault,
            useLegacyRevision: () => this.#calls.useLegacyRevision(caller.signal),
        });
        if (!this.#spec.sandbox)
            return this.#withSignIn(caller, call);
        return withSandboxNotes(this.name, this.#instance.diagnostics, caller, () => this.#withSignIn(caller, call));
    }
    async request(method, params, caller) {
        if (method !== 'resources/read')
            return clean(await this.#request(method, params, caller));
        const reply = this.#skillFiles.read(stringOr(params?.uri, ''), {
            server: this.name,
            listing: () => this.#catalog.listing,
            relist: () => this.#instance.relist(caller.signal),
            read: uri => this.#request(method, { uri }, caller),
            secrets: () => this.#instance.access.value.target.secrets,
        });
        return clean(await reply);
    }
    async signIn(caller, { browser, device }) {
        if (this.#spec.command)
            return this.#instance.signInLocally(caller);
        const { name } = this;
        const { prompter, signal } = caller;
        const { oauth } = await this.#instance.access.resolve();
        if (!oauth) {
            throw new Fault('invalid-config', `${name} does not use OAuth`, 'to sign in, set auth: oauth');
        }
        if (oauth.needsNoUser) {
            await oauth.dropToken(signal);
            this.#instance.restart();
            await this.#instance.connect(signal);
            return true;
        }
        if (!prompter)
            return false;
        const { askConsent } = await import('../connection/auth/oauth/consent.js');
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
    async signOut(signal) {
        const access = await this.#instance.access.resolve();
        if (!access.oauth)
            return { outcome: 'not-signed-in' };
        const outcome = await access.oauth.logout(signal);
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
    setToolLists(lists) {
        this.#spec = { ...this.#spec, ...lists };
        try {
            this.#catalog.setToolLists(lists);
            return true;
        }
        catch {
            // Another plugin has one of the names. The server that replaces this one reports that.
            return false;
        }
    }
    secretChanged() {
        return this.#instance.secretChanged();
    }
    async finishListing(signal) {
        const { habits, listing } = this.#catalog;
        const isUnlisted = this.snapshot.state.tag === 'connecting' && listing.catalog;
        if (!isUnlisted || Date.now() - (habits.known.wastedWaitAt ?? 0) < this.#spec.catalogTtlMs)
            return;
        const attempt = this.connect(AbortSignal.any([signal, AbortSignal.timeout(MAX_LISTING_WAIT_MS)])).catch(ignore);
        if (await settlesWithin(SHORT_LISTING_WAIT_MS, attempt))
            return;
        await attempt;
        const isSame = digest(this.#catalog.listing.catalog?.tools ?? []) === digest(listing.catalog.tools);
        if (isSame && !signal.aborted)
            habits.set({ wastedWaitAt: Date.now() });
    }
    async dispose() {
        await Promise.all([this.#instance.dispose(), this.#catalog.close()]);
        await this.#catalog.habits.close();
    }
    #request(method, params, caller) {
        const feature = method.startsWith('prompts/') ? 'prompts' : 'resources';
        const call = {
            send: (connection, options) => {
                if (!connection.capabilities[feature])
                    throw new Error(`The server ${this.name} offers no ${feature}.`);
                return connection.request(method, params, options);
            },
            isRepeatable: () => true,
        };
        return this.#withSignIn(caller, options => this.#calls.run(call, options));
    }
    /** Gives a call its way to sign in. If that finds nobody to ask, the fault does not send the model to `mcp_connect`. */
    async #withSignIn(caller, call) {
        let foundUser = !this.#hooks.host.isOneShot;
        const signIn = async () => (foundUser = await this.#signInCards.share(caller, () => this.signIn(caller, { browser: false })));
        try {
            return await call({ caller, signIn });
        }
        catch (error) {
            throw error instanceof Fault && !(foundUser && caller.prompter) ? withoutAsking(error) : error;
        }
    }
    /** If a server takes longer than `startupWaitMs`, the next start of dsh does not wait for it. */
    async #connectDuringStartup(signal) {
        const { startupWaitMs } = this.#spec;
        const attempt = this.#instance.connectFully(signal).catch(ignore);
        const { habits } = this.#catalog;
        if (startupWaitMs === 0 || habits.known.wasSlow)
            return;
        if (!(await settlesWithin(startupWaitMs, attempt)))
            habits.set({ wasSlow: true });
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
        const { offerSignIn } = await import('../connection/auth/oauth/consent.js');
        const oauth = this.#instance.access.value?.oauth;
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
