// Reading a server's list of skills, within limits. A bad entry costs only itself.
import * as v from 'valibot'
import { wordsOf } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { asMessage, issueWords } from '../../language/issues.ts'
import { mapText, t, Text } from '../../language/text.ts'
import { digest, isObject, type Json, type JsonObject, stringOr } from '../../platform/json/json.ts'
import { readPages } from '../pages.ts'
import { isFileOf, MAIN_FILE, type Skill, uriKey } from './skill.ts'

/** Each one's description is in every conversation. */
const MAX_SKILLS = 100
/** The limits that the extension asks a host to support. */
const [MAX_FILES, MAX_BYTES] = [512, 16 << 20]
/** SKILL.md goes to the model whole. */
const MAX_MAIN_FILE_BYTES = 256 << 10
const MAX_ENTRY_CHARS = 256 << 10
const MAX_NOTES = 5

const Entry = v.object({
  uri: v.pipe(v.string(), v.url(), v.endsWith(`/${MAIN_FILE}`, asMessage(t`it does not end in /${MAIN_FILE}`))),
  frontmatter: v.looseObject({
    name: v.pipe(
      v.string(),
      v.maxLength(64),
      v.regex(/^[a-z\d]+(-[a-z\d]+)*$/, asMessage(t`it is not a name such as pdf-forms`)),
    ),
    description: v.pipe(v.string(), v.maxGraphemes(1024), v.regex(/\S/, asMessage(t`it is empty`))),
  }),
  resources: v.pipe(
    v.array(
      v.object({
        uri: v.string(),
        digest: v.pipe(v.string(), v.regex(/^sha256:[\da-f]{64}$/)),
        size: v.pipe(v.number(), v.minValue(0)),
      }),
      asMessage(t`without a digest of each file, it cannot be verified`),
    ),
    v.maxLength(MAX_FILES, asMessage(t`it has more than ${MAX_FILES} files`)),
  ),
})

/** Gives the skill, or why it cannot be used. */
function parseSkill(prefix: string, item: Json): Skill | Text {
  if (JSON.stringify(item).length > MAX_ENTRY_CHARS) return t`its entry is longer than ${MAX_ENTRY_CHARS} characters`
  const { success, output, issues } = v.safeParse(Entry, item, { abortEarly: true })
  if (!success) return t`${v.getDotPath(issues[0]) ?? t`its entry`}: ${issueWords(issues[0])}`
  const { uri, frontmatter, resources } = output
  const main = resources.find(file => uriKey(file.uri) === uriKey(uri))
  if (!main) return t`${MAIN_FILE} is not among its files`
  if (main.size > MAX_MAIN_FILE_BYTES) return t`its ${MAIN_FILE} has more than ${MAX_MAIN_FILE_BYTES} bytes`
  if (resources.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) return t`it has more than ${MAX_BYTES} bytes`
  const skill: Skill = {
    name: [prefix, frontmatter.name].filter(Boolean).join('-'),
    description: frontmatter.description,
    root: uri.slice(0, -MAIN_FILE.length),
    frontmatter: frontmatter as JsonObject,
    files: [main, ...resources.filter(file => file !== main)],
    fingerprint: digest([frontmatter.description, resources.map(file => `${file.uri} ${file.digest}`).sort()]),
  }
  return resources.every(file => isFileOf(skill, file.uri)) ? skill : t`one of its files is outside its folder`
}

/** Never rejects. If the list cannot be had, `skills` is absent and a note says why. */
export async function listSkills(
  serverName: string,
  fetchPage: (params: JsonObject | undefined) => Promise<JsonObject>,
): Promise<{ skills?: Skill[]; notes: Text[] }> {
  const prefix = (serverName.toLowerCase().match(/[a-z\d]+/g) ?? []).join('-')
  const byRoot = new Map<string, Skill>()
  const notes: Text[] = []
  const take = async (items: Json[]): Promise<Text | undefined> => {
    for (const item of items) {
      if (byRoot.size + notes.length >= MAX_SKILLS) return t`listing stopped at ${MAX_SKILLS} skills`
      const skill = parseSkill(prefix, item)
      const uri = excerpt(stringOr(isObject(item) ? item.uri : '', ''), 100)
      if (skill instanceof Text) notes.push(t`the skill ${uri} is left out: ${mapText(skill, excerpt)}`)
      else if (byRoot.has(uriKey(skill.root))) notes.push(t`the skill ${uri} is listed more than once`)
      else byRoot.set(uriKey(skill.root), skill)
    }
    return undefined
  }
  try {
    const stop = await readPages('skills', fetchPage, take)
    // Two folders may hold skills of one name.
    const skills = [...Map.groupBy(byRoot.values(), ({ name }) => name).values()].flatMap(group =>
      group.length === 1 ? group : group.map(one => ({ ...one, name: `${one.name}-${digest(one.root).slice(0, 6)}` })),
    )
    return { skills, notes: notes.slice(0, MAX_NOTES).concat(stop ?? []) }
  } catch (error) {
    return { notes: [t`its skills could not be listed: ${mapText(wordsOf(error), excerpt)}`] }
  }
}
