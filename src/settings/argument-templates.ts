// `${NAME}` in a command's arguments. There it can also be meant for the command itself, such as a shell or mcp-remote.
import { excerpt } from '../fault/redact.ts'
import { t, type Text } from '../language/text.ts'
import type { Host } from '../platform/host.ts'
import { namesIn, placeholdersIn } from './placeholders.ts'
import type { Spec } from './schema.ts'
import { expandWithWorkspace } from './templates.ts'

/** The forms that a shell knows too. `${env:NAME}` and the like can only be ours. */
const SHARED_FORM = /^\$\{\w+(\}|:-)/
const FILLS_IN_BY_ITSELF = /mcp-remote|(^|[\\/])(ba|z|da)?sh(\.exe)?$/
const USE = { key: 'args', requiresTrustedSource: true }

/** An `env` entry that only passes the same variable on defines nothing, in a file whose client fills in every name. */
function isDefinedByRow(name: string, { env, expandTemplates }: Spec): boolean {
  if (!Object.hasOwn(env, name)) return false
  return !(expandTemplates && namesIn(env[name] ?? '').includes(name))
}

async function isLeftAsText(name: string, opening: string, spec: Spec, host: Host): Promise<boolean> {
  if (!SHARED_FORM.test(opening)) return false
  if (isDefinedByRow(name, spec)) return true
  if (spec.expandTemplates || opening.endsWith(':-')) return false
  return !(await host.lookUp(name, USE.requiresTrustedSource))?.trim()
}

export async function expandArgument(text: string, spec: Spec, host: Host): Promise<string> {
  if (spec.expandTemplates === false) return text
  return expandWithWorkspace(text, USE, spec, host, (name, opening) => isLeftAsText(name, opening, spec, host))
}

function sharedNamesIn(args: readonly string[]): Set<string> {
  const names = args.flatMap(word =>
    placeholdersIn(word).flatMap(({ name, start, end }) => (SHARED_FORM.test(word.slice(start, end)) ? name : [])),
  )
  return new Set(names)
}

/** A sentence for each placeholder that is still in `filledArgs`. */
export function argumentNotes(spec: Spec, filledArgs: readonly string[]): Text[] {
  if (spec.expandTemplates === false) return []
  const left = sharedNamesIn(filledArgs)
  const commandFillsIn = [spec.command ?? '', ...spec.args].some(word => FILLS_IN_BY_ITSELF.test(word))
  return [...sharedNamesIn(spec.args)].flatMap(name => {
    if (!left.has(name)) return []
    const start = t`\${${excerpt(name, 64)}} in args reaches the command as text, because`
    if (!isDefinedByRow(name, spec))
      return t`${start} that variable is not set; if you mean that, set expandTemplates to false`
    return commandFillsIn ? [] : t`${start} env defines that name; the command must fill it in`
  })
}
