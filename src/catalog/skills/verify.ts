// Checks what a server sent for a skill's file against what it had listed.
import { hash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { parse } from 'yaml'
import { textBeforeMasking } from '../../connection/transport/masking.ts'
import { t, type Text } from '../../language/text.ts'
import { isObject, type JsonObject, stringOr } from '../../platform/json/json.ts'
import type { Secrets } from '../../settings/secrets/secrets.ts'
import { MAIN_FILE, type Skill, type SkillFile, splitMainFile, uriKey } from './skill.ts'

function hasFrontmatter(text: string, listed: JsonObject): boolean {
  try {
    return isDeepStrictEqual(parse(splitMainFile(text)?.frontmatter ?? '', { logLevel: 'error' }), listed)
  } catch {
    return false
  }
}

/** Gives the one item of the reply that is this file, or what is wrong with it. SKILL.md always comes as text. */
export function verifyFile(skill: Skill, file: SkillFile, reply: JsonObject, secrets: Secrets): JsonObject | Text {
  const items = [reply.contents].flat().filter(isObject)
  const item = items.find(({ uri }) => uriKey(stringOr(uri, '')) === uriKey(file.uri))
  if (!item) return t`the server did not send it`
  const { text, blob, mimeType = null } = item
  const isText = typeof text === 'string'
  const bytes = isText ? Buffer.from(textBeforeMasking.get(item) ?? text) : Buffer.from(stringOr(blob, ''), 'base64')
  if (bytes.length !== file.size) return t`it has ${bytes.length} bytes, and the server had listed ${file.size}`
  if (`sha256:${hash('sha256', bytes)}` !== file.digest) return t`its digest is not the one that the server had listed`
  if (file !== skill.files[0]) return { uri: file.uri, mimeType, ...(isText ? { text } : { blob: stringOr(blob, '') }) }
  const markdown = isText ? text : secrets.mask(bytes.toString())
  if (hasFrontmatter(markdown, skill.frontmatter)) return { uri: file.uri, mimeType, text: markdown }
  return t`the front matter of ${MAIN_FILE} is not what the server had listed`
}
