// A skill as its server lists it: a name, a description, and a digest of each file. No file is read before it is needed.
// @see https://modelcontextprotocol.io/extensions/skills/overview
import { unescape } from 'node:querystring'
import type { JsonObject } from '../../platform/json/json.ts'

export const MAIN_FILE = 'SKILL.md'

export interface SkillFile {
  readonly uri: string
  readonly digest: string
  readonly size: number
}

export interface Skill {
  /** Its name in dsh, which starts with its server's. */
  readonly name: string
  readonly description: string
  /** The URI of its folder, with a slash at the end. */
  readonly root: string
  readonly frontmatter: JsonObject
  /** SKILL.md is the first. */
  readonly files: readonly SkillFile[]
  /** Changes with the content of any of its files. */
  readonly fingerprint: string
}

/** What it is called in a list of changes, where it stands among tools. */
export const labelOf = ({ name }: Skill): string => `skill ${name}`

/** The same for all spellings of one URI, such as `Q&A.md` and `./Q%26A.md#top`. */
export function uriKey(uri: string): string {
  const url = URL.parse(uri)
  if (url) url.hash = ''
  return unescape(url?.href ?? uri)
}

export function isFileOf({ root }: Skill, uri: string): boolean {
  return uriKey(uri).startsWith(uriKey(root))
}

export function splitMainFile(text: string): { frontmatter: string; body: string } | undefined {
  const parts = /^\uFEFF?---\r?\n([^]*?)^---[ \t]*\r?$\n?/m.exec(text)
  return parts?.index === 0 ? { frontmatter: parts[1]!, body: text.slice(parts[0].length) } : undefined
}
