// A user's home folder with other clients' files in it.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { tempDir } from './util.js'

/** Writes text, bytes or JSON, and returns the path. */
export function putFile(folder, file, content) {
  const path = join(folder, file)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(
    path,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
  )
  return path
}

/** The variables under which every client's files are looked for in `home`, and nowhere else. */
function homeVariables(home) {
  const unset = `APPDATA LOCALAPPDATA XDG_CONFIG_HOME CODEX_HOME CLAUDE_CONFIG_DIR GEMINI_CLI_HOME COPILOT_HOME
    CURSOR_CONFIG_DIR CLINE_DIR CLINE_DATA_DIR`.split(/\s+/)
  return { ...Object.fromEntries(unset.map(name => [name, ''])), HOME: home, USERPROFILE: home }
}

/** Gives this process a new, empty home folder. */
export function useNewHome() {
  const home = tempDir()
  Object.assign(process.env, homeVariables(home))
  return home
}
