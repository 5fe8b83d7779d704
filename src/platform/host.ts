// What a front end (dsh, or the dsh-mcp command) hands to the core.

export interface Host {
  /** The dsh home. */
  readonly home: string
  readonly profile: string
  /** True for `dsh-mcp` on its own. It writes servers.json, and finds a server in any profile, `profile` first. */
  readonly spansProfiles?: boolean
  /** True in a headless run of dsh, which ends with its answer, and has nobody to ask. */
  readonly isOneShot?: boolean
  /** The user's current folder. */
  readonly cwd: string
  /** True under `dsh plugin exec` in a shell that sets no PWD. `cwd` is then only the profile's folder. */
  readonly cwdIsUnknown?: boolean
  /** The environment for child processes: with dsh's proxy settings, and without what the project's `.env` added. */
  environment(): NodeJS.ProcessEnv
  /** What `process.env` holds in dsh. With `trusted`, the project's `.env` is not used. */
  variable(name: string, trusted: boolean): string | undefined
  /** The variables that any row names as a credential. */
  readonly credentialVariables: ReadonlySet<string>
  /** The value of a variable, or of `secret:NAME` in our store. With `trusted`, the project's `.env` is not used. */
  lookUp(name: string, trusted: boolean): Promise<string | undefined>
  /** Called before each start of a local server. Throws if its folder is no longer the one that the user agreed to. */
  readonly checkPlace?: () => void
  /** Shows one line to the user. */
  warn(line: string): void
}

/** All text is plain: the front end escapes it for its own medium. */
export interface Question {
  readonly title: string
  readonly text: string
  /** Shown after `text`, character for character, in a fixed-width font. */
  readonly verbatim?: string
  readonly link?: { readonly label: string; readonly url: string }
  readonly options?: readonly string[]
  readonly multiple?: boolean
  /** The facts behind `text` in a sign-in, for a front end that has its own words. */
  readonly signIn?: {
    readonly userCode?: string
    readonly askedAgain?: 'wrong-address' | 'scope-refused'
    /** Present if a local server printed the link. `isAwaited`: the server will show by itself when the sign-in is over. */
    readonly printed?: { readonly takesAddress: boolean; readonly isAwaited: boolean }
  }
}

export interface Answer {
  readonly selected: readonly string[]
  readonly typed?: string
}

export interface UserPrompter {
  /** The question is withdrawn, and the promise rejects, when `signal` aborts. `absent`: nobody is there to answer. */
  ask(question: Question, signal: AbortSignal): Promise<Answer | 'dismissed' | 'absent'>
}

/** Who is asked when some work needs a decision. */
export interface Decider {
  /** Aborts when the work is stopped. */
  readonly signal: AbortSignal
  /** Stands for the conversation that the work comes from, if it comes from one. */
  readonly conversation?: object
  /** Absent when there is nobody to ask. */
  readonly prompter?: UserPrompter
}
