// Writes text as one word of a command line that the user will run. All pure, and also run in the browser.

function forPosix(word: string): string {
  if (/^[\w./:=@+-]+$/.test(word)) return word
  return /["“”„$`!\n]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", String.raw`'\''`)}'` : `"${word}"`
}

/**
 * Double quotes work in cmd too, so they are used wherever PowerShell takes the text as it is. It would drop a bare `--`.
 * @see https://learn.microsoft.com/powershell/module/microsoft.powershell.core/about/about_quoting_rules
 */
function forWindows(word: string): string {
  if (/^(--)?\w[\w./:=@+-]*$/.test(word)) return word
  return /["“”„$`\n]|\\$/.test(word) ? `'${word.replace(/['‘’‚‛]/g, '$&$&')}'` : `"${word}"`
}

export function shellWord(word: string, onWindows: boolean): string {
  return onWindows ? forWindows(word) : forPosix(word)
}
