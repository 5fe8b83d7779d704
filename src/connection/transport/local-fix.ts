// The fix for a local server that has ended or stays silent, from what was seen of it. All pure.
import { excerpt } from '../../fault/redact.ts'
import { t, type Text } from '../../language/text.ts'
import { findSignInLink } from './sign-in-link.ts'

export interface Seen {
  /** The command and its arguments. */
  readonly words: readonly string[]
  /** The end of its stderr, and of what it printed on stdout besides messages. Masked. */
  readonly output: string
  /** Whether it has sent any message. */
  readonly hasSpoken: boolean
}

const AS_STDIO = t`add the argument that makes it serve stdio (often stdio, --stdio or --transport stdio) to args`
const IN_A_TERMINAL = t`run the command once in a terminal`

const SERVES = /\b(listening|running|serving|started|available|ready)\b|监听|启动|运行/i
const OWN_ADDRESS = /https?:\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):\d+[\w/.-]*/i
const OWN_PORT = /(\bport\b|端口)\D{0,20}\d{2,5}\b|(localhost|127\.0\.0\.1|0\.0\.0\.0|\]|[ "=]):\d{2,5}\b/i
const PORT_IN_USE = /EADDRINUSE|address (is )?already in use|port is already allocated/i
const VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g
const WANTS_VALUE =
  /\b(required|missing|not (set|defined|found|provided)|must be (set|provided)|please (set|provide)|KeyError)\b|未设置|缺少|请设置/i
const NOT_INSTALLED =
  /Cannot find (module|package)|No module named|ImportError|can't open file|\bE404\b|\bETARGET\b|No solution found|could not determine executable|command not found|Unable to (find image|access jarfile)/i
const WRONG_ARGUMENTS =
  /^\s*usage:|\b(unknown|unrecognized|unexpected|invalid|missing|no such) (required )?(option|argument|flag|command)/im
const QUESTION = /(\?|[[(]y(es)?(\/no?)?[\])]:?|\b(enter|password|passphrase)\b.{0,60}:)\s*$/i
const INSTALLS = /\b(downloading|installing|will be installed|pulling|building|compiling|resolving)\b/i

/** A server that says where it listens, and has sent no message, is an HTTP server. */
function listeningFix({ output, hasSpoken }: Seen): Text | undefined {
  const line = hasSpoken
    ? undefined
    : output.split('\n').findLast(text => SERVES.test(text) && (OWN_ADDRESS.test(text) || OWN_PORT.test(text)))
  if (!line) return undefined
  const address = OWN_ADDRESS.exec(line)?.[0]
    .replace(/\.$/, '')
    .replace(/0\.0\.0\.0|\[::\]/, '127.0.0.1')
  const url = address ? t` (it names ${excerpt(address)})` : ''
  return t`it seems to serve HTTP. Either ${AS_STDIO}, or start it yourself and replace command with url${url}`
}

/** Without `-i`, a container's input is closed from the start. */
function containerFix({ words: [command = '', ...args] }: Seen): Text | undefined {
  const runsContainer = /(^|[\\/])(docker|podman)(\.exe)?$/i.test(command) && args.includes('run')
  const isInteractive = args.some(arg => /^(-[a-z]*i[a-z]*|--interactive(=true)?)$/.test(arg))
  return runsContainer && !isInteractive && !args.includes('compose')
    ? t`add -i after run in args, so that the container gets its input`
    : undefined
}

function variableFix(output: string, withheld: readonly string[]): Text | undefined {
  const words = new Set(output.split(/\W+/))
  const missed = withheld.find(name => words.has(name))
  if (missed)
    return t`${missed} is set, but a server gets such a variable only by name: add env: { ${missed}: "\${${missed}}" }`
  const wanted = output
    .split('\n')
    .flatMap(line => (WANTS_VALUE.test(line) ? (line.match(VARIABLE) ?? []) : []))
    .findLast(name => !name.startsWith('ERR_'))
  return wanted ? t`it seems to need the variable ${excerpt(wanted, 64)}: give it in env` : undefined
}

/** `how` is such as `code 1`. `withheld` are the variables that it did not inherit. */
export function exitFix(seen: Seen, how: string, withheld: readonly string[]): Text {
  const { output, hasSpoken } = seen
  const forVariable = variableFix(output, withheld)
  if (forVariable) return forVariable
  if (/SIGKILL|code 137\b/.test(how))
    return t`something killed it, as the system does when memory runs out: check how much it needs`
  if (PORT_IN_USE.test(output))
    return t`a port that it needs is in use, perhaps by another copy of it. End that one, or replace command with its url, or ${AS_STDIO}`
  if (NOT_INSTALLED.test(output))
    return t`something that it needs is not installed, or has the wrong version: install that, or correct its name or path in args`
  if (hasSpoken) return t`it had been answering, so its settings are probably right: look for the reason in its log`
  if (findSignInLink(output))
    return t`it asks for a sign-in, but does not wait for one: ${IN_A_TERMINAL}, and sign in there`
  if (WRONG_ARGUMENTS.test(output))
    return t`it does not accept its arguments: ${IN_A_TERMINAL} to read its usage, and correct args`
  if (how !== 'code 0') return t`run the command in a terminal to see why, and check its args and env`
  return (
    containerFix(seen) ??
    listeningFix(seen) ??
    t`it ended with no error and no answer, so this command may not start a server: ${AS_STDIO}, or a subcommand such as serve`
  )
}

/** `endsWithInput`: it ended when its input was closed, so it had been reading that. Undefined if nothing tells why it is silent. */
export function silenceFix(seen: Seen, endsWithInput: boolean): Text | undefined {
  const { output, hasSpoken } = seen
  if (hasSpoken) return undefined
  if (/"jsonrpc"\s*:.{0,200}"(result|error)"|^Content-Length:/ims.test(output))
    return t`its answers are not one line of JSON each on stdout, as MCP requires: update it, or tell the server's author`
  const lastLine = output.trimEnd().split('\n').at(-1)!
  if (QUESTION.test(lastLine))
    return t`it waits for an answer from a terminal: ${IN_A_TERMINAL}, or add an argument such as -y to args`
  const known = containerFix(seen) ?? listeningFix(seen)
  if (known || endsWithInput) return known
  if (INSTALLS.test(lastLine))
    return t`it is still being installed: wait, or ${IN_A_TERMINAL}, or raise connectTimeoutMs`
  return t`it does not seem to read its input. If it is slow to start, raise connectTimeoutMs; if not, ${AS_STDIO}`
}
