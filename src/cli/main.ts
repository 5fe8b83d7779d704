#!/usr/bin/env node
// dsh-mcp: manages dsh's MCP servers from a terminal. Each branch loads only what it needs.
import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { UsageError } from '../commands/command.ts'
import { printable } from '../fault/redact.ts'
import { t, translate } from '../language/text.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import { PACKAGE, PACKAGE_FOLDER } from '../platform/package.ts'
import { parseCommandLine, TERMINAL_COMMANDS } from './command-line.ts'
import { terminalDictionary } from './terminal-language.ts'
import { terminalPlace } from './terminal-place.ts'

function print(text: string): number {
  process.stdout.write(`${text}\n`)
  return 0
}

async function main(args: string[]): Promise<number> {
  if (args[0] === '__complete') return print(await (await import('./complete.ts')).complete(args[1]))
  const request = parseCommandLine(args)
  if (request === 'version') return print(PACKAGE.version)
  if ('helpOn' in request) return print((await import('./help.ts')).helpText(request.helpOn))
  return (await import('./perform.ts')).perform(request)
}

// Beside the code, and not in the temporary folder, where a sandboxed model could plant code for us to run.
enableCompileCache(join(PACKAGE_FOLDER, 'node_modules', '.cache', 'compiled'))

const args = process.argv.slice(2)
// The reader of a pipe may leave early, as `head` does.
process.stdout.on('error', () => {})
process.exitCode = await main(args).catch(async (error: unknown) => {
  if (!(error instanceof UsageError)) throw error
  const name = args.find(word => Object.hasOwn(TERMINAL_COMMANDS, word))
  const help = shellCommand(terminalPlace(undefined), name ? `help ${name}` : 'help')
  const dictionary = await terminalDictionary()
  const advice = t`For help, run: ${help}`.in(dictionary)
  process.stderr.write(printable(`dsh-mcp: ${translate(error.words, dictionary)}\n${advice}\n`))
  return 2
})
