// import and add-json in a terminal: the question, the input, and the steps that follow.
import { type CommandContext, type Flags, type Report, UsageError } from '../commands/command.ts'
import { readClientSecret } from '../commands/edit/typed-settings.ts'
import type { Candidate } from '../commands/import/import-plan.ts'
import { MAX_SNIPPET_BYTES } from '../commands/import/import-sources.ts'
import { addJson, canBeCopied, candidateLines, importServers, listImports } from '../commands/import/import.ts'
import { faultText } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { joined, t, type Words } from '../language/text.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import { count } from '../platform/plural.ts'
import { destinationOf, scopeKeys } from './add-command.ts'
import { readInput } from './input.ts'
import { afterAdd } from './after-add.ts'
import { withSetup } from './setup.ts'

/** Undefined if nobody answered. */
async function choose({ prompter, signal }: CommandContext, offered: Candidate[]): Promise<Candidate[] | undefined> {
  const text = t`Type y for all of them, the names of some, or nothing for none.`
  const answer = await prompter?.ask({ title: t`Copy ${count(offered.length, 'server')}?`, text }, signal)
  if (typeof answer !== 'object') return undefined
  const typed = answer.typed ?? 'n'
  if (/^(y|yes)$/i.test(typed)) return offered
  if (/^(n|no)$/i.test(typed)) return []
  const names = typed.split(/[\s,]+/).filter(Boolean)
  const unknown = names.find(name => !offered.some(candidate => candidate.name === name))
  if (unknown) throw new UsageError(t`"${excerpt(unknown, 40)}" is not one of these servers, so none was copied`)
  return offered.filter(({ name }) => names.includes(name))
}

export async function importCommand(context: CommandContext, what: string | undefined, flags: Flags): Promise<Report> {
  const { host } = context
  const list = await listImports(context, what)
  const shown = [
    ...list.candidates.flatMap(candidateLines),
    ...list.faults.map(fault => joined(['✗ ', faultText(fault)])),
  ]
  const offered = list.candidates.filter(canBeCopied)
  const allIsWell = list.faults.length === 0 && !list.candidates.some(({ fault }) => fault)
  const nothing = (ok: boolean, lines: Words[]): Report => ({ ok, lines, json: { ...list, names: [] } })
  if (offered.length === 0) return nothing(allIsWell, [...shown, t`Found no server to copy.`])

  const asks = !flags.yes && !flags['dry-run']
  if (asks) for (const line of shown) host.warn(line)
  const chosen = asks ? await choose(context, offered) : offered
  if (!chosen) return nothing(false, [t`Nothing was copied, since there was no answer. To copy them all, add --yes.`])
  if (chosen.length === 0) return nothing(true, [t`Nothing was copied.`])
  const ids = chosen.map(({ id }) => id)
  const copied = await importServers(context, what, ids, { dryRun: flags['dry-run'] === true })
  const { ok, lines, json } = await withSetup(context, copied, flags)
  const check = flags['dry-run'] ? [] : [t`To check them, and see which need a sign-in: ${shellCommand(host, 'list')}`]
  return { ok: ok && allIsWell, lines: [...(asks ? [] : shown), ...lines, ...check], json: { ...list, ...json } }
}

export async function addJsonCommand(context: CommandContext, words: readonly string[], flags: Flags): Promise<Report> {
  const destination = destinationOf(flags, context.host) === 'project' ? 'project' : 'serversFile'
  const clientSecret = flags['client-secret'] ? readClientSecret() : undefined
  const json = words.at(-1)!
  const text = json === '-' ? await readInput(context, MAX_SNIPPET_BYTES) : json
  const added = await addJson(context, text, words.at(-2), {
    dryRun: flags['dry-run'] === true,
    clientSecret,
    destination,
    keys: scopeKeys(context, flags),
  })
  const report = await withSetup(context, added, flags)
  if (flags['dry-run']) return report
  const lines = [...report.lines]
  // With the input used up, nobody could paste the address that a sign-in ends on.
  const signInFlags = json === '-' ? { 'no-login': true } : flags
  for (const name of added.json.names) lines.push(...(await afterAdd(context, name, signInFlags)))
  return { ...report, lines }
}
