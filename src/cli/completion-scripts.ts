// The scripts that tie a shell's Tab key to `dsh-mcp __complete`. Neither has the shell evaluate what was typed or offered.
import { type Report, UsageError } from '../commands/command.ts'
import { t } from '../language/text.ts'

const SCRIPTS = new Map([
  [
    'bash',
    // COMP_WORDS is also divided at = and :, so the line goes over whole. With no candidate, bash offers files.
    String.raw`_dsh_mcp() {
  local candidate
  COMPREPLY=()
  while IFS=$'\t' read -r candidate _; do
    [[ $candidate ]] && COMPREPLY+=("$candidate")
  done < <(dsh-mcp __complete "@{COMP_LINE:0:COMP_POINT}" 2>/dev/null)
  if [[ @{COMPREPLY[0]} == *= ]]; then compopt -o nospace 2>/dev/null; fi
}
complete -o default -F _dsh_mcp dsh-mcp`,
  ],
  [
    'zsh',
    String.raw`#compdef dsh-mcp
_dsh_mcp() {
  local -a all=(@{(f)"$(dsh-mcp __complete "@{words[1,CURRENT-1]} $PREFIX" 2>/dev/null)"})
  all=(@{all/$'\t'/:})
  local -a keys=(@{(M)all:#*=}) others=(@{all:#*=})
  if (( $#all )); then _describe dsh-mcp others -- keys -S ''; else _files; fi
}
if [[ $funcstack[1] == _dsh-mcp ]]; then _dsh_mcp; else compdef _dsh_mcp dsh-mcp; fi`,
  ],
])

export function completionScript(shell: string): Report {
  // A template cannot hold the shell's `${` as it is.
  const script = SCRIPTS.get(shell)?.replaceAll('@{', '${')
  if (!script) throw new UsageError(t`completion takes bash or zsh`)
  return { ok: true, lines: [script], json: { shell, script } }
}
