// secret in a terminal. A value is never a word of the command line, which the shell's history and the process list show.
import { type CommandContext, type Report, UsageError } from '../commands/command.ts'
import { listSecrets, MAX_SECRET_BYTES, removeSecret, secretName, setSecret } from '../commands/secret.ts'
import { t } from '../language/text.ts'
import { readHidden, readInput } from './input.ts'

export async function secretCommand(
  context: CommandContext,
  [action = 'list', typed, more]: string[],
): Promise<Report> {
  if (action === 'list' && !typed) return listSecrets(context)
  if (action === 'remove' && typed && !more) return removeSecret(context, typed)
  if (action !== 'set' || !typed) throw new UsageError(t`usage: secret set NAME, secret list or secret remove NAME`)
  if (more) throw new UsageError(t`give only the NAME: the value is then asked for, or read from the input`)
  const name = secretName(typed)
  const value = process.stdin.isTTY
    ? await readHidden(`The value of ${name} (it is not shown): `, context.signal)
    : await readInput(context, MAX_SECRET_BYTES)
  return setSecret(context, name, value)
}
