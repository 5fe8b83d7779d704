// Reads a resource that is a skill's file. Whichever tool asks for it, it is verified first.
import { isFileOf, type Skill, uriKey } from '../catalog/skills/skill.ts'
import { Fault, TextError } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { t, Text } from '../language/text.ts'
import type { JsonObject } from '../platform/json/json.ts'
import type { Secrets } from '../settings/secrets/secrets.ts'
import type { Listing } from './published-tools.ts'

export interface SkillSource {
  readonly server: string
  readonly listing: () => Listing
  readonly relist: () => Promise<void>
  readonly read: (uri: string) => Promise<JsonObject>
  readonly secrets: () => Secrets
}

/** A skill's folder may hold another skill, and the inner one has its files. */
function skillWith(uri: string, { catalog }: Listing): Skill | undefined {
  const around = catalog?.skills?.filter(skill => isFileOf(skill, uri)) ?? []
  return around.sort((a, b) => b.root.length - a.root.length)[0]
}

export class SkillFiles {
  /** By the fingerprint of each skill that failed a check: the file, and why. */
  readonly #refusals = new Map<string, { uri: string; message: Text }>()

  warnings({ catalog }: Listing): Text[] {
    if (this.#refusals.size === 0) return []
    return catalog?.skills?.flatMap(({ fingerprint }) => this.#refusals.get(fingerprint)?.message ?? []) ?? []
  }

  /** The reply to `resources/read`. A resource that is in no skill's folder comes as the server sends it. */
  async read(uri: string, source: SkillSource, mayRelist = true): Promise<JsonObject> {
    const { server, listing } = source
    const skill = skillWith(uri, listing())
    if (!skill) {
      const reply = await source.read(uri)
      // Connecting may have brought the list that has it.
      return skillWith(uri, listing()) ? this.read(uri, source, mayRelist) : reply
    }
    if (!listing().exposed.skills.includes(skill))
      throw new TextError(
        t`The skill ${skill.name} is new or changed, and is withheld until the user runs /mcp approve ${server}.`,
      )
    const file = skill.files.find(listed => uriKey(listed.uri) === uriKey(uri))
    if (!file) throw new Error(`${excerpt(uri)} is not a file of the skill ${skill.name}.`)
    const refusal = this.#refusals.get(skill.fingerprint)
    if (refusal && refusal.uri !== file.uri) throw refused(refusal.message)

    const [{ verifyFile }, reply] = await Promise.all([import('../catalog/skills/verify.ts'), source.read(file.uri)])
    const verified = verifyFile(skill, file, reply, source.secrets())
    // The server may have changed the skill since it listed it.
    if (verified instanceof Text && mayRelist) await source.relist()
    const now = skillWith(uri, listing())
    if (now && now.fingerprint !== skill.fingerprint && mayRelist) return this.read(uri, source, false)
    this.#refusals.delete(skill.fingerprint)
    if (!(verified instanceof Text)) return { contents: [verified] }
    const message = t`the skill ${skill.name} is refused, since ${excerpt(file.uri)} failed its check: ${verified}`
    this.#refusals.set(skill.fingerprint, { uri: file.uri, message })
    throw refused(message)
  }
}

function refused(message: Text): Fault {
  return new Fault('protocol', message, t`do without the skill, and report this to the server's author`)
}
