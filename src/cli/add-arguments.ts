// The options of `add`, which include those of `claude mcp add` and `codex mcp add`, and where they end.
import { parseArgs } from 'node:util'
import { isUrl, type Options, UsageError } from '../commands/command.ts'
import { forParseArgs } from '../commands/invocation.ts'
import { joined, t } from '../language/text.ts'

export const DRY_RUN: Options = { 'dry-run': { about: 'check and show the change, but write nothing' } }

/** `add-json` takes these too. */
export const NEW_SERVER_OPTIONS: Options = {
  scope: {
    short: 's',
    value: 'user|local|project',
    about: "for every workspace, only for this project, or in this folder's .mcp.json",
  },
  'client-secret': { about: 'store the variable MCP_CLIENT_SECRET as oauth.clientSecret' },
  'no-login': { about: 'do not sign in now' },
  'no-browser': { about: 'only show the link of the sign-in' },
  ...DRY_RUN,
}

export const ADD_OPTIONS: Options = {
  set: { value: 'KEY=VALUE', multiple: true, about: 'any setting' },
  env: { short: 'e', value: 'NAME=value', multiple: true, about: 'a variable for a local server' },
  sandbox: { about: 'confine a local server to its folder, with no keys and no network' },
  header: { short: 'H', value: '"Name: value"', multiple: true, about: 'a header for a hosted server' },
  url: { value: 'URL', about: 'the address of a hosted server' },
  transport: { short: 't', value: 'stdio|http|sse', about: 'left out, it is found by itself' },
  'bearer-token-env-var': { value: 'VARIABLE', about: 'the variable that holds a token' },
  'client-id': { value: 'ID', about: 'an OAuth client that you have registered' },
  'oauth-client-id': { value: 'ID', about: 'the same' },
  'callback-port': { value: 'PORT', about: "the port of that client's redirect URI" },
  'oauth-resource': { value: 'URL', about: 'the resource that a token is asked for' },
  'include-tools': { value: 'TOOL,…', multiple: true, about: 'offer only these tools' },
  'exclude-tools': { value: 'TOOL,…', multiple: true, about: 'never offer these tools' },
  ...NEW_SERVER_OPTIONS,
}

/** As in `-e A=1 B=2`, these options take each following word that has their form. */
const FURTHER_VALUE: Record<string, RegExp> = { env: /^\w+=/, header: /^[\w-]+:\s/ }

/**
 * Our options that mean something for a local server, each with a value of our form. The rest are for hosted servers,
 * so after a command they are its own, as `--transport` and `--header` often are.
 */
const OURS =
  /^((-s|--scope)[ =](user|local|project) |--set[ =][\w.-]+=|--(dsh-profile|dry-run|sandbox|json|no-login|help)[ =])/
const VARIABLE = /^(-e|--env)[ =]\w+=/
const HAS_VARIABLE_OPTION = /\b(docker|podman|nerdctl)\b/

/** Words of a server's command line that may have been meant for us. */
export function misplacedOptions(commandLine: readonly string[]): string[] {
  const takesVariables = commandLine.some(word => HAS_VARIABLE_OPTION.test(word))
  return commandLine.flatMap((word, at) => {
    const withValue = `${word} ${commandLine[at + 1] ?? ''} `
    return OURS.test(withValue) || (!takesVariables && VARIABLE.test(withValue)) ? word.split(/[ =]/, 1) : []
  })
}

/**
 * Divides the arguments of `add` into ours and a server's command line, which starts with `--` if the user wrote that
 * before it. Any other command's arguments are all ours.
 */
export function splitAtCommand(args: string[], common: Options): { own: string[]; rest: string[] } {
  const options = forParseArgs({ ...common, ...ADD_OPTIONS })
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true })
  if (tokens.find(token => token.kind === 'positional')?.value !== 'add') return { own: args, rest: [] }
  const own: string[] = []
  let words = 0
  let lastOption = ''
  for (const token of tokens) {
    if (token.kind === 'option') {
      own.push(token.value === undefined ? token.rawName : `--${token.name}=${token.value}`)
    } else if (token.kind === 'positional' && token.value !== '--') {
      if (FURTHER_VALUE[lastOption]?.test(token.value)) {
        own.push(`--${lastOption}=${token.value}`)
        continue
      }
      if (++words === 3 && !isUrl(token.value)) return { own, rest: commandLineAt(args, token.index) }
      own.push(token.value)
    }
    lastOption = token.kind === 'option' && Object.hasOwn(FURTHER_VALUE, token.name) ? token.name : ''
  }
  return { own, rest: [] }
}

function commandLineAt(args: readonly string[], start: number): string[] {
  const line = args.slice(start)
  if (args.slice(0, start).includes('--')) return ['--', ...line]
  const [option] = misplacedOptions(line.includes('--') ? line.slice(0, line.indexOf('--')) : line)
  if (!option) return line
  throw new UsageError(
    joined([
      t`${option} comes after the server's command, so nothing was added. If it is for dsh-mcp, put it before the command. `,
      t`If it is the command's own, put "--" before the command (twice under dsh plugin exec, which may take one)`,
    ]),
  )
}
