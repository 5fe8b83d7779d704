// `$NAME`, `%NAME%` and `$env:NAME` in a typed value: another shell's form, or one in single quotes, or one typed on the page.
import { excerpt } from '../../fault/redact.ts'
import { joined, t } from '../../language/text.ts'
import type { Host } from '../../platform/host.ts'
import { isObject, type Json, type JsonObject, mapValues } from '../../platform/json/json.ts'
import { textsIn } from '../../settings/texts.ts'
import { UsageError } from '../command.ts'

/** It stands apart from the text around it, unlike the signs in `pa$$word` and `a%2Fb%2F`. */
const VARIABLE = /(?<![^\s=:/\\,;@"'])(?:\$[eE]nv:(\w+)|\$([A-Za-z_]\w+)|%([A-Za-z_]\w{2,})%)(?![^\s:/\\,;@"'&?.-])/g
const SUBSTITUTION = /(?<![^\s=:])(\$\(|`)[a-z]+([\s)`]|$)/i
/** What follows such a program is for it to fill in. */
const READS_DOLLAR = /(^|[\\/])((ba|z|da|fi|k)?sh|ssh|wsl|pwsh|powershell)(\.exe)?$/i
const READS_PERCENT = /(^|[\\/])cmd(\.exe)?$/i

interface Reader {
  readonly host: Pick<Host, 'variable'>
  /** The texts that the settings had before. The user has not just typed them. */
  readonly known: ReadonlySet<string>
}

/** A name that is set shows what was meant. One that is not set may be part of a password, so the user must say. */
function textWithPlaceholders(text: string, key: string, { host }: Reader, wordsBefore: readonly string[]): string {
  const [dollar, percent] = [READS_DOLLAR, READS_PERCENT].map(shell => wordsBefore.some(word => shell.test(word)))
  if (!dollar && SUBSTITUTION.test(text))
    throw new UsageError(
      t`${excerpt(key, 60)} has a command for a shell to fill in, and no shell will. Write its result, or \${NAME}`,
    )
  return text.replace(VARIABLE, (written: string, powerShell?: string, posix?: string, cmd?: string) => {
    const name = (powerShell ?? posix ?? cmd)!
    if (cmd ? percent : dollar) return written
    if (powerShell || host.variable(name, true) !== undefined) return `\${${name}}`
    if (name !== name.toUpperCase()) return written
    throw new UsageError(
      joined([
        t`${excerpt(key, 60)} has ${excerpt(written, 60)}, which no shell has filled in, and which is not set here. `,
        t`For a variable, write \${${excerpt(name, 60)}}. For that very text, store it with secret set NAME, and write \${secret:NAME}`,
      ]),
    )
  })
}

function valueWithPlaceholders(value: Json, key: string, reader: Reader, wordsBefore: readonly string[]): Json {
  if (isObject(value))
    return mapValues(value, (inner, name) => valueWithPlaceholders(inner, `${key}.${name}`, reader, []))
  if (!Array.isArray(value))
    return typeof value === 'string' && !reader.known.has(value)
      ? textWithPlaceholders(value, key, reader, wordsBefore)
      : value
  const shells = [...wordsBefore]
  return value.map(item => {
    const filled = valueWithPlaceholders(item, key, reader, shells)
    if (typeof item === 'string' && (READS_DOLLAR.test(item) || READS_PERCENT.test(item))) shells.push(item)
    return filled
  })
}

/** The settings with `${NAME}` in the place of each such variable that `before` did not have. Throws where that is in doubt. */
export function withPlaceholders(settings: JsonObject, host: Reader['host'], before: Json = null): JsonObject {
  if (settings.expandTemplates === false) return settings
  const reader = { host, known: new Set(textsIn(before)) }
  const command = textsIn(settings.command)
  return mapValues(settings, (value, key) =>
    // These hold the names of tools or of variables, in which no placeholder is filled in.
    /(Tools|Env)$/.test(key) ? value : valueWithPlaceholders(value, key, reader, key === 'args' ? command : []),
  )
}
