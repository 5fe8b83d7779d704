// Looks up the values of `${NAME}` placeholders, and of the keys that name a variable.
import { Fault } from '../fault/fault.ts'
import { MIN_TOKEN_LENGTH } from '../fault/recognize.ts'
import { excerpt } from '../fault/redact.ts'
import { t } from '../language/text.ts'
import { type Replacement, splice } from './secrets/spans.ts'
import type { Host } from '../platform/host.ts'
import { dotEnvPath } from './dot-env.ts'
import { placeholdersIn } from './placeholders.ts'
import type { Spec } from './schema.ts'
import { withWorkspace } from './working-folder.ts'

export interface VariableUse {
  /** The setting that asks for the value. */
  readonly key: string
  /** The value decides what runs or where a request goes, so a project's `.env` may not supply it. */
  readonly requiresTrustedSource: boolean
}

async function find(name: string, use: VariableUse, host: Host): Promise<string | undefined> {
  return (await host.lookUp(name, use.requiresTrustedSource))?.trim() || undefined
}

export async function requiredVariable(name: string, use: VariableUse, host: Host): Promise<string> {
  const value = await find(name, use, host)
  if (value !== undefined) return value
  // A token pasted in the place of its variable's name must not be quoted back.
  if (name.split('_').some(part => part.length >= MIN_TOKEN_LENGTH && /[a-z]/.test(part) && /\d/.test(part))) {
    throw new Fault(
      'invalid-config',
      t`${use.key} seems to hold a secret, where the name of a variable belongs`,
      t`put the secret in a variable, such as MY_TOKEN, and that name in ${use.key}`,
    )
  }
  const problem =
    use.requiresTrustedSource && (await host.lookUp(name, false))?.trim()
      ? t`is set only in the project's .env, which may supply only keys and tokens`
      : t`is unset or blank (looked in the environment, dsh's .credentials.yaml and the .env files)`
  throw new Fault(
    'missing-secret',
    t`${name}, named in ${use.key}, ${problem}`,
    t`put a line ${name}=… in ${dotEnvPath(host.home)}, or export it and start dsh again`,
  )
}

/** Whether a placeholder is left for someone else to fill in. `opening` is `${NAME}`, or `${NAME:-` if it has a default. */
export type Stays = (name: string, opening: string) => boolean | Promise<boolean>

/** As in a shell, a default is filled in only if it is used, and no value is read for placeholders again. */
export async function expand(text: string, use: VariableUse, host: Host, stays?: Stays): Promise<string> {
  const prompt = /\$\{(input|command|config|file):[^{}]*\}/.exec(text)
  if (prompt) {
    const message = t`${use.key} uses ${excerpt(prompt[0], 60)}, which only the other client can fill in`
    throw new Fault('invalid-config', message, t`write \${NAME} in its place, and set that variable`)
  }
  const replacements: Replacement[] = []
  let filledTo = 0
  for (const { name, start, end, fallback } of placeholdersIn(text)) {
    if (start < filledTo || (await stays?.(name, text.slice(start, fallback?.start ?? end)))) continue
    const value = fallback ? await find(name, use, host) : await requiredVariable(name, use, host)
    if (value === undefined) {
      replacements.push({ start, end: fallback!.start, text: '' }, { start: fallback!.end, end, text: '' })
    } else {
      replacements.push({ start, end, text: value })
      filledTo = end
    }
  }
  return splice(text, replacements)
}

/** Fills in the workspace last, since it may stand in a default. So a folder's name cannot read a variable either. */
export async function expandWithWorkspace(
  text: string,
  use: VariableUse,
  spec: Spec,
  host: Host,
  stays?: Stays,
): Promise<string> {
  const inWorkspace = (part: string): Promise<string> => withWorkspace(part, spec, rest => rest)
  const waits: Stays = async (name, opening) =>
    (await inWorkspace(opening)) !== opening || (await stays?.(name, opening)) === true
  return inWorkspace(await expand(text, use, host, waits))
}
