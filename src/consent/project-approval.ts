// The user's approval of one entry of a workspace's .mcp.json.
import type { Spec } from '../settings/schema.ts'
import type { Fault } from '../fault/fault.ts'
import { unicodeEscapes, visibleJson } from '../fault/redact.ts'
import { listOf, paragraphs, sentences, t, type Text, type Words } from '../language/text.ts'
import type { Host } from '../platform/host.ts'
import type { JsonObject } from '../platform/json/json.ts'
import type { TrustQuestion } from './folders/ask.ts'
import { PROJECT_FILE, shownFolder } from './folders/folder.ts'
import { TrustStore } from './folders/trust-store.ts'

export interface ProjectEntry {
  /** The workspace whose file it is in. */
  readonly folder: string
  readonly name: string
  /** Where it is in that file. Absent if this stands for a file that cannot be used. */
  readonly path?: readonly (string | number)[]
  /** All that decides what runs, in our keys. */
  readonly settings: JsonObject
  /** Stands for `settings`, in whatever order they are written. */
  readonly digest: string
  /** The only variables that it can look up. */
  readonly variables: readonly string[]
  /** The fault, if it cannot be approved. */
  readonly spec: Spec | Fault
  readonly warnings: readonly Words[]
  /** Claude Code's settings have rules that may concern it. */
  readonly hasClaudeRules?: boolean
}

/** `changed`: the user decided on it, but it was different then. */
export type Approval = 'approved' | 'refused' | 'changed' | 'new'

export function approvalOf(trust: TrustStore, { folder, name, digest }: ProjectEntry): Approval {
  const decision = trust.decisionOn(folder, name)
  if (!decision) return 'new'
  if (decision.digest !== digest) return 'changed'
  return decision.approved ? 'approved' : 'refused'
}

function isUndecided(approval: Approval): boolean {
  return approval === 'new' || approval === 'changed'
}

/** Only for an entry that the user has been shown, or has written. It trusts the folder for nothing else. */
export function decideOnEntry(host: Host, { folder, name, digest }: ProjectEntry, approved: boolean): Promise<void> {
  return TrustStore.of(host.home).decideEntry({ folder, name, digest, approved }, host)
}

function programEffect(spec: Spec | Fault): Text {
  return 'sandbox' in spec && spec.sandbox
    ? t`It runs a program in a sandbox. That lets it write in its folder, read your files except for keys, and do what its settings under "sandbox" add. The workspace's files can decide what that program is.`
    : t`It runs a program as you, outside any sandbox. The workspace's files can decide what that program is.`
}

function effectsOf({ settings, variables, spec, hasClaudeRules }: ProjectEntry): Text[] {
  const isLocal = settings.command !== undefined
  return [
    isLocal ? programEffect(spec) : t`It connects to this address, which then gets what the model sends it.`,
    variables.length > 0
      ? t`It reads these variables of yours: ${listOf(variables)}.`
      : t`It names none of your variables.`,
    ...(isLocal ? [t`It inherits only basic ones, such as PATH, HOME and your proxy.`] : []),
    ...(hasClaudeRules ? [t`Claude Code's own permission rules and hooks for it do not apply in dsh.`] : []),
  ]
}

/** A long run of blanks inside a value could push the rest of it out of sight, so it is spelled out too. */
export function settingsText({ settings }: Pick<ProjectEntry, 'settings'>): string {
  return visibleJson(settings, 2).replace(/(?<=\S)\p{Zs}{4,}/gu, unicodeEscapes)
}

/** The whole entry, and what approving it means. */
export function entryLines(entry: ProjectEntry): Words[] {
  return [...settingsText(entry).split('\n'), ...effectsOf(entry)]
}

export function entryQuestion(host: Host, entry: ProjectEntry): TrustQuestion {
  const trust = TrustStore.of(host.home)
  const { folder, name, digest } = entry
  const change = approvalOf(trust, entry) === 'changed' && t`It has changed since you last decided.`
  return {
    topic: `${name} ${digest}`,
    question: {
      kind: 'approval',
      title: t`Allow the MCP server "${name}" of this project?`,
      text: paragraphs(
        sentences(change, t`${PROJECT_FILE} in ${shownFolder(folder)} lists it.`),
        sentences(...effectsOf(entry)),
      ),
      verbatim: settingsText(entry),
      options: [t`Allow it in this workspace`, t`Do not allow it`],
    },
    isAnswered: () => !isUndecided(approvalOf(trust, entry)),
    save: isYes => decideOnEntry(host, entry, isYes),
  }
}
