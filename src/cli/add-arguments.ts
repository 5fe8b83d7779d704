// The options of `add`, which include those of `claude mcp add` and `codex mcp add`, and where they end.
import { parseArgs, type ParseArgsOptionsConfig } from 'node:util'
import { isUrl, KEY_OPTIONS } from '../commands/edit/typed-settings.ts'

const one = { type: 'string' } as const
const many = { type: 'string', multiple: true } as const
const on = { type: 'boolean' } as const

export const ADD_FLAGS = {
  set: many,
  transport: { ...one, short: 't' },
  scope: { ...one, short: 's' },
  env: { ...many, short: 'e' },
  header: { ...many, short: 'H' },
  url: one,
  'client-secret': on,
  ...Object.fromEntries(Object.keys(KEY_OPTIONS).map(option => [option, one])),
  'no-login': on,
  'no-browser': on,
  'dry-run': on,
} as const

export const ADD_HELP = [
  'Options of add, as in claude mcp add and codex mcp add:',
  '  --set KEY=VALUE                   any setting',
  '  -e, --env NAME=value              a variable for a local server',
  '  -H, --header "Name: value"        a header for a hosted server',
  '  --url URL                         the address of a hosted server',
  '  -t, --transport stdio|http|sse    left out, it is found by itself',
  "  -s, --scope user|local|project    project means this folder's .mcp.json",
  '  --bearer-token-env-var NAME       the variable that holds a token',
  '  --client-id ID, --oauth-client-id ID, --callback-port PORT, --oauth-resource URL',
  '  --client-secret                   reads the variable MCP_CLIENT_SECRET',
  '  --no-login, --no-browser          no sign-in now, or only its link',
  '  --dry-run                         write nothing',
]

/** As in `-e A=1 B=2`, these options take each following word that has their form. */
const FURTHER_VALUE: Record<string, RegExp> = { env: /^\w+=/, header: /^[\w-]+:\s/ }

/**
 * Divides the arguments of `add` into ours and a server's command line. dsh swallows `--`, so all from the command on is
 * the command's own, with or without it. Any other command's arguments are all ours.
 */
export function splitAtCommand(args: string[], common: ParseArgsOptionsConfig): { own: string[]; rest: string[] } {
  const { tokens } = parseArgs({ args, options: { ...common, ...ADD_FLAGS }, strict: false, tokens: true })
  if (tokens.find(token => token.kind === 'positional')?.value !== 'add') return { own: args, rest: [] }
  const own: string[] = []
  let words = 0
  let lastOption = ''
  for (const token of tokens) {
    if (token.kind === 'option') {
      own.push(token.value === undefined ? token.rawName : `--${token.name}=${token.value}`)
    } else if (token.kind === 'positional') {
      if (FURTHER_VALUE[lastOption]?.test(token.value)) {
        own.push(`--${lastOption}=${token.value}`)
        continue
      }
      if (++words === 3 && !isUrl(token.value)) return { own, rest: args.slice(token.index) }
      own.push(token.value)
    }
    lastOption = token.kind === 'option' && Object.hasOwn(FURTHER_VALUE, token.name) ? token.name : ''
  }
  return { own, rest: [] }
}

/** Words of a server's command line that were probably meant for us. `docker run` has an `-e` of its own. */
export function misplacedOptions(commandLine: readonly string[]): string[] {
  const takesVariables = commandLine.some(word => /\b(docker|podman)\b/.test(word))
  return commandLine.filter((word, at) => {
    const value = commandLine[at + 1] ?? ''
    if (word === '-s') return /^(user|local|project)$/.test(value)
    if (word === '-e' || word === '--env') return !takesVariables && /^\w+=/.test(value)
    return ['--set', '--scope', '--dry-run'].includes(word)
  })
}
