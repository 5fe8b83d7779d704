// `~` in a command line and in variables. No shell starts a local server, but people write them as if one did.
import { homedir } from 'node:os'
import { classifyName } from '../fault/recognize.ts'

/** What follows such a program is for another machine or a container, whose home is not ours. */
const RUNS_ELSEWHERE = /(^|[\\/])(ssh|autossh|plink|tsh|wsl|docker|podman|nerdctl|kubectl|gcloud|vagrant|adb)(\.exe)?$/i
/** The options of a container that name a path on this machine all the same. */
const LOCAL_OPTION = /^(-v|--volume|--env-file|--kubeconfig)(=|$)/
/** A shell reads `~` by itself, and would split a home folder that has a space in its name. */
const SHELL = /(^|[\\/])(ba|z|da|fi)?sh(\.exe)?$/

/** A path, or a list of paths. */
function withHome(value: string): string {
  return /^[~/]/.test(value) ? value.replace(/(?<=^|[,:;])~(?=$|[\\/]|[,:;])/g, homedir) : value
}

function indexOfRemote(words: readonly string[]): number {
  return words.findIndex((word, at) => RUNS_ELSEWHERE.test(word) && !words[at - 1]?.startsWith('--'))
}

/** For `~/path`, `--option=~/path` and `NAME=~/path`. */
export function withHomeInCommand(words: readonly string[]): string[] {
  const remote = indexOfRemote(words)
  return words.map((word, at) => {
    const before = words[at - 1] ?? ''
    const isLocal =
      remote === -1 || at <= remote || LOCAL_OPTION.test(word) || (LOCAL_OPTION.test(before) && !before.includes('='))
    if (!isLocal || (/^-[a-z]*c$/.test(before) && SHELL.test(words[0]!))) return word
    const name = /^[\w.-]+=/.exec(word)?.[0] ?? ''
    return name + withHome(word.slice(name.length))
  })
}

/** `words` is the command line that gets the variables. A password stays exact. */
export function withHomeInVariable(name: string, value: string, words: readonly string[]): string {
  return classifyName(name).kind === 'credential' || (value.includes('~') && indexOfRemote(words) !== -1)
    ? value
    : withHome(value)
}
