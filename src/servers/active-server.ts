// A server that runs. It owns what belongs to the server as a whole: its tools and its sign-in. The process or
// connection belongs to an `Instance`, which does not know this class.
import { plainHttpHost } from '../connection/auth/plain-http.ts'
import { t, type Words } from '../language/text.ts'
import { CatalogStore } from './catalog-store.ts'
import type { Catalog } from '../catalog/catalog.ts'
import type { ToolValue } from '../calls/results/result.ts'
import type { ToolLists } from '../catalog/tool-filter.ts'
import type { Change } from '../consent/tool-changes/compare.ts'
import type { Spec } from '../settings/schema.ts'
import { Fault, TextError, toFault } from '../fault/fault.ts'
import { withoutAsking } from '../fault/model-steps.ts'
import { clean } from '../platform/json/json-clean.ts'
import { digest, type JsonObject, stringOr } from '../platform/json/json.ts'
import { detach, ignore, settlesWithin } from '../platform/time.ts'
import type { Call } from '../calls/call.ts'
import type { Caller } from '../calls/caller.ts'
import type { DiagnosisStep } from './diagnosis.ts'
import { type CallOptions, InstanceCalls } from './instance-calls.ts'
import { Instance } from './instance.ts'
import { withSandboxNotes } from './sandbox-notes.ts'
import type { OwnedServer, Server, ServerHooks, SignInOptions, SignOutResult, StartOptions } from './server.ts'
import { SignInCards } from '../calls/sign-in-cards.ts'
import { SkillFiles } from './skill-files.ts'
import type { ServerSnapshot } from './snapshot.ts'
import { faultOf, type State } from './state.ts'
import { runToolCall } from '../calls/tool-call.ts'

/** How long the first attempt waits for a sign-in that it started, so that even a short run says what is needed. */
const SIGN_IN_LINK_WAIT_MS = 1500
/** dsh allows 5 s for its whole shutdown, and the servers must still be stopped. */
const MAX_LISTING_WAIT_MS = 3000
/** A longer wait that brings no change is wasted. The server is then not waited for until `catalogTtlMs` has passed. */
const SHORT_LISTING_WAIT_MS = 500

export class ActiveServer implements OwnedServer {
  readonly name: string
  #spec: Spec
  readonly #warnings: readonly Words[]
  readonly #hooks: ServerHooks
  readonly #catalog: CatalogStore
  readonly #instance: Instance
  readonly #calls: InstanceCalls
  readonly #skillFiles = new SkillFiles()
  readonly #signInCards = new SignInCards()
  /** We start a sign-in by ourselves only once, and only for a server that has never connected. */
  #mayOfferSignIn = true

  constructor(spec: Spec, warnings: readonly Words[], hooks: ServerHooks) {
    this.name = spec.serverName
    this.#spec = spec
    this.#warnings = warnings
    this.#hooks = hooks
    this.#catalog = new CatalogStore(spec, hooks.host, hooks)
    this.#instance = new Instance({
      spec,
      host: hooks.host,
      catalog: this.#catalog,
      retriesInBackground: hooks.retriesInBackground,
      onStateChange: state => this.#stateChanged(state),
      onSignInRequired: () => this.#offerSignIn(),
    })
    this.#calls = new InstanceCalls(this.#instance, spec)
  }

  get spec(): Spec {
    return this.#spec
  }

  get snapshot(): ServerSnapshot {
    const { workarounds, diagnostics, localSignIn } = this.#instance
    const [access, ownSignIn] = [this.#instance.access.value, localSignIn.fault]
    const own = this.#instance.state
    const state = own.tag === 'connected' && ownSignIn ? { ...own, signInFault: ownSignIn } : own
    const { listing, loading } = this.#catalog
    return {
      name: this.name,
      listed: this.#hooks.listed?.(),
      active: true,
      spec: this.#spec,
      warnings: this.#warnings.concat(
        loading.warning ?? [],
        access && !access.network ? access.target.notes : [],
        this.#skillFiles.warnings(listing),
      ),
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
    }
  }

  forWorkspace(): Server {
    return this
  }

  async start({ signal, required, afterBoot }: StartOptions): Promise<void> {
    if (required) return this.#instance.connectFully(signal)
    if (!(await this.restoreTools())) return this.#connectDuringStartup(signal)
    if (this.#spec.lifecycle === 'lazy') this.#instance.startIdle()
    else detach(afterBoot().then(() => this.#instance.start()))
  }

  async connect(signal: AbortSignal): Promise<void> {
    // A server that waits for its own sign-in may answer nothing else.
    if (!this.#instance.localSignIn.fault) {
      await this.#instance.checkHealth(signal)
      await this.#instance.relist(signal)
    }
    await this.#instance.connect(signal)
  }

  async reconnect(signal: AbortSignal): Promise<void> {
    this.#calls.forgetWorkarounds()
    this.#instance.restart()
    await this.#instance.connect(signal)
  }

  /** Resolves to whether the cache had tools for exactly these settings. */
  restoreTools(): Promise<boolean> {
    return this.#instance.access
      .resolve()
      .then(() => this.#catalog.restore())
      .catch(() => false)
  }

  async loadTools(signal: AbortSignal): Promise<void> {
    if (!this.#catalog.listing.catalog)
      await this.#calls.acquire(signal, { force: true, limitMs: this.#spec.maxToolCallMs })
  }

  callTool(name: string, args: JsonObject, caller: Caller): Promise<ToolValue> {
    const call = (options: CallOptions): Promise<ToolValue> =>
      runToolCall(name, args, caller, {
        name: this.name,
        home: this.#hooks.host.home,
        log: this.#instance.log,
        listing: () => this.#catalog.listing,
        run: toolCall => this.#calls.run(toolCall, options),
        ownSignIn: () => this.#instance.localSignIn.fault,
        useLegacyRevision: () => this.#calls.useLegacyRevision(caller.signal),
      })
    if (!this.#spec.sandbox) return this.#withSignIn(caller, call)
    return withSandboxNotes(this.name, this.#instance.diagnostics, caller, () => this.#withSignIn(caller, call))
  }

  async request(method: string, params: JsonObject | undefined, caller: Caller): Promise<JsonObject> {
    if (method !== 'resources/read') return clean(await this.#request(method, params, caller))
    const reply = this.#skillFiles.read(stringOr(params?.uri, ''), {
      server: this.name,
      listing: () => this.#catalog.listing,
      relist: () => this.#instance.relist(caller.signal),
      read: uri => this.#request(method, { uri }, caller),
      secrets: () => this.#instance.access.value!.target.secrets,
    })
    return clean(await reply)
  }

  async signIn(caller: Caller, { browser, device }: SignInOptions): Promise<boolean> {
    if (this.#spec.command) return this.#instance.signInLocally(caller)
    const { name } = this
    const { prompter, signal } = caller
    const { oauth } = await this.#instance.access.resolve()
    if (!oauth) {
      throw new Fault('invalid-config', t`${name} does not use OAuth`, t`to sign in, set auth: oauth`)
    }
    if (oauth.needsNoUser) {
      await oauth.dropToken(signal)
      this.#instance.restart()
      await this.#instance.connect(signal)
      return true
    }
    if (!prompter) return false
    const { askConsent } = await import('../connection/auth/oauth/consent.ts')
    this.#mayOfferSignIn = false
    const signIn = oauth.signIn({ device })
    signIn.done.catch((error: unknown) => this.#instance.signInFailed(toFault(error)))
    const options = { name, host: this.#hooks.host, prompter, signal, browser: browser && this.#spec.oauth.openBrowser }
    if (!(await askConsent(signIn, options))) return false
    // Every saved sign-in, from this process or another, restarts the instance. This waits for that attempt.
    await this.#instance.connect(signal)
    return true
  }

  async signOut(signal: AbortSignal): Promise<SignOutResult> {
    const access = await this.#instance.access.resolve()
    if (!access.oauth) return { outcome: 'not-signed-in' }
    const outcome = await access.oauth.logout(signal)
    if (outcome !== 'not-signed-in') await this.#catalog.deleteCached()
    return { outcome, folder: access.target.oauth.storePath }
  }

  recordShown(catalog: Catalog): Promise<void> {
    return this.#catalog.recordShown(catalog)
  }

  approve(catalog: Catalog): Promise<Change | undefined> {
    return this.#catalog.approve(catalog)
  }

  async diagnose(signal: AbortSignal): Promise<DiagnosisStep[]> {
    const { diagnose } = await import('./diagnose.ts')
    return diagnose(this.#spec, this.#hooks.host, signal)
  }

  setToolLists(lists: ToolLists): boolean {
    this.#spec = { ...this.#spec, ...lists }
    try {
      this.#catalog.setToolLists(lists)
      return true
    } catch {
      // Another plugin has one of the names. The server that replaces this one reports that.
      return false
    }
  }

  secretChanged(): Promise<void> {
    return this.#instance.secretChanged()
  }

  async finishListing(signal: AbortSignal): Promise<void> {
    const { habits, listing } = this.#catalog
    const isUnlisted = this.snapshot.state.tag === 'connecting' && listing.catalog
    if (!isUnlisted || Date.now() - (habits.known.wastedWaitAt ?? 0) < this.#spec.catalogTtlMs) return
    const attempt = this.connect(AbortSignal.any([signal, AbortSignal.timeout(MAX_LISTING_WAIT_MS)])).catch(ignore)
    if (await settlesWithin(SHORT_LISTING_WAIT_MS, attempt)) return
    await attempt
    const isSame = digest(this.#catalog.listing.catalog?.tools ?? []) === digest(listing.catalog.tools)
    if (isSame && !signal.aborted) habits.set({ wastedWaitAt: Date.now() })
  }

  async dispose(): Promise<void> {
    await Promise.all([this.#instance.dispose(), this.#catalog.close()])
    await this.#catalog.habits.close()
  }

  #request(method: string, params: JsonObject | undefined, caller: Caller): Promise<JsonObject> {
    const feature = method.startsWith('prompts/') ? 'prompts' : 'resources'
    const call: Call = {
      send: (connection, options) => {
        if (!connection.capabilities[feature]) throw new TextError(t`The server ${this.name} offers no ${feature}.`)
        return connection.request(method, params, options)
      },
      isRepeatable: () => true,
    }
    return this.#withSignIn(caller, options => this.#calls.run(call, options))
  }

  /** Gives a call its way to sign in. If that finds nobody to ask, the fault does not send the model to `mcp_connect`. */
  async #withSignIn<T>(caller: Caller, call: (options: CallOptions) => Promise<T>): Promise<T> {
    let foundUser = !this.#hooks.host.isOneShot
    const signIn = async (): Promise<boolean> =>
      (foundUser = await this.#signInCards.share(caller, () => this.signIn(caller, { browser: false })))
    try {
      return await call({ caller, signIn })
    } catch (error) {
      throw error instanceof Fault && !(foundUser && caller.prompter) ? withoutAsking(error) : error
    }
  }

  /** If a server takes longer than `startupWaitMs`, the next start of dsh does not wait for it. */
  async #connectDuringStartup(signal: AbortSignal): Promise<void> {
    const { startupWaitMs } = this.#spec
    const attempt = this.#instance.connectFully(signal).catch(ignore)
    const { habits } = this.#catalog
    if (startupWaitMs === 0 || habits.known.wasSlow) return
    if (!(await settlesWithin(startupWaitMs, attempt))) habits.set({ wasSlow: true })
  }

  #stateChanged(state: State): void {
    if (state.tag === 'connected') this.#mayOfferSignIn = false
    this.#hooks.onStateChange?.()
  }

  /** Starts the first sign-in without being asked, and prints its link. */
  async #offerSignIn(): Promise<void> {
    const { host, mayOpenBrowser } = this.#hooks
    if (!mayOpenBrowser) return
    const { offerSignIn } = await import('../connection/auth/oauth/consent.ts')
    const oauth = this.#instance.access.value?.oauth
    if (!this.#mayOfferSignIn || !oauth || oauth.view?.grant) return
    const offered = offerSignIn(oauth, this.name, host, () => this.#spec.oauth.openBrowser && mayOpenBrowser())
    offered
      .then(signIn => {
        this.#mayOfferSignIn = false
        return signIn.done
      })
      .catch((error: unknown) => this.#instance.signInFailed(toFault(error)))
    await settlesWithin(SIGN_IN_LINK_WAIT_MS, offered)
  }
}
