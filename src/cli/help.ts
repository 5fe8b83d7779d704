// The text of --help, for all commands or for one.
import type { Options } from '../commands/command.ts'
import { columns, commandNamed, optionText, usageOf } from '../commands/invocation.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import { COMMON_OPTIONS, TERMINAL_COMMANDS } from './command-line.ts'
import { terminalPlace } from './terminal-place.ts'

/** Each works in bash, zsh, PowerShell and cmd. The first of a command is also in the general help. */
const EXAMPLES = [
  'add linear https://mcp.linear.app/mcp',
  'add files npx -y @modelcontextprotocol/server-filesystem /srv/notes',
  'add db --scope local -e API_KEY=abc123 node server.js',
  'import cursor',
  'call files list_directory path=/srv/notes',
  'set files lifecycle=lazy',
  'set files "excludeTools+=write_*"',
  'set files "args=[-y, @modelcontextprotocol/server-filesystem@latest, /srv/notes]"',
  'secret set GITHUB_AUTHORIZATION',
  'secret list',
]

const commandOf = (example: string): string => example.split(' ')[0]!

const NOTES: Record<string, string[]> = {
  add: ['A line for claude mcp add or codex mcp add works too. A secret is stored outside the file.'],
  secret: ['Settings name a stored secret as ${secret:NAME}. Each machine has its own values.'],
  completion: [
    'In ~/.bashrc:                 eval "$(dsh-mcp completion bash)"',
    'In ~/.zshrc, after compinit:  eval "$(dsh-mcp completion zsh)"',
  ],
}

function optionLines(options: Options): string[] {
  return columns(
    Object.entries(options).map(([name, { short, value, about }]) => [
      `${short ? `-${short},` : '   '} ${optionText(name, value)}`,
      about,
    ]),
  ).map(String)
}

export function helpText(name: string | undefined): string {
  const start = shellCommand(terminalPlace(undefined), '')
  const examples = (all: readonly string[]): string[] =>
    all.length > 0 ? ['Examples:', ...all.map(words => `  ${start}${words}`)] : []
  const command = name === undefined ? undefined : commandNamed(TERMINAL_COMMANDS, name)
  const paragraphs = command
    ? [
        [`usage: ${start}${usageOf(name!, command)}`],
        [String(command.about), ...(NOTES[name!] ?? [])],
        optionLines({ ...command.options, json: COMMON_OPTIONS.json!, 'dsh-profile': COMMON_OPTIONS['dsh-profile']! }),
        examples(EXAMPLES.filter(example => commandOf(example) === name)),
      ]
    : [
        [`usage: ${start}[COMMAND] …`],
        columns(Object.entries(TERMINAL_COMMANDS).map(([word, { usage, about }]) => [`${word} ${usage}`, about])).map(
          String,
        ),
        optionLines(COMMON_OPTIONS),
        examples([...Map.groupBy(EXAMPLES, commandOf).values()].map(([first]) => first!)),
        ['Exits with 0 when all is well, 1 on a fault, 2 on wrong usage.'],
      ]
  return paragraphs.flatMap(lines => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')
}
