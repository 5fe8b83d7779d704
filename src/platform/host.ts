// What a front end (dsh, or the dsh-mcp command) hands to the core.
import type { Dictionary, Words } from '../language/text.ts'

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
  warn(line: Words): void
  /** The user's language. Without it, English. */
  dictionary?(): Promise<Dictionary>
}

/** One argument of a call. With `before`, it is a text that `value` replaces. */
export interface ArgumentRow {
  readonly name: string
  readonly before?: string
  readonly value: string
}

export interface ShownCall {
  readonly tool: string
  readonly from?: Words
  readonly rows: readonly ArgumentRow[]
}

/** One field of a form. Its answer is typed, unless it has options. */
export interface Field {
  readonly title: string
  readonly description: string
  /** What an answer must be. */
  readonly limits?: Words
  readonly required: boolean
  readonly options: readonly Words[]
  readonly multiple: boolean
  /** What it holds at first. */
  readonly entry: Answer
  readonly problem?: Words
}

/** All text is plain: the front end translates it, and escapes it for its own medium. */
export interface Question {
  /** `approval` asks for a permission, and `notice` asks nothing. On both, typed text is meant for the model. */
  readonly kind?: 'approval' | 'notice'
  readonly title: Words
  /** Names the subagent that it comes from. */
  readonly from?: Words
  /** Why it is asked again. */
  readonly problem?: Words
  readonly text: Words
  /** Shown after `text`, character for character, in a fixed-width font. */
  readonly verbatim?: string
  readonly calls?: readonly ShownCall[]
  readonly link?: { readonly label: Words; readonly url: string }
  /** The first is the usual yes, and the last is the no. An answer holds these very values, whatever the user has read. */
  readonly options?: readonly Words[]
  readonly multiple?: boolean
  /** What may be typed instead. Without it, a front end need not offer a text box. */
  readonly typing?: Words
  /** Its first option sends their `entries`. */
  readonly fields?: readonly Field[]
  /** The form that this is one step of. A front end that can draw `fields` shows that instead. */
  readonly whole?: Question
  /** The facts behind `text` in a sign-in, for a front end that has its own words. */
  readonly signIn?: {
    readonly userCode?: string
    readonly askedAgain?: 'wrong-address' | 'scope-refused'
    /** Present if a local server printed the link. `isAwaited`: the server will show by itself when the sign-in is over. */
    readonly printed?: { readonly takesAddress: boolean; readonly isAwaited: boolean }
  }
}

export interface Answer {
  readonly selected: readonly Words[]
  readonly typed?: string
  /** One for each of the question's `fields`. */
  readonly entries?: readonly Answer[]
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
