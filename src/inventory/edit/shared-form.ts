// A project's .mcp.json is read by Claude Code too, so it is written in the words that both know. All pure.
// @see https://code.claude.com/docs/en/mcp
import { PROJECT_FILE } from '../../consent/folders/folder.ts'
import { Fault } from '../../fault/fault.ts'
import { t, type Text } from '../../language/text.ts'
import { isObject, type JsonObject, mapValues } from '../../platform/json/json.ts'
import { keysWithOAuth } from '../../settings/keys.ts'
import { extractSecrets } from '../../settings/secrets/extract-secrets.ts'
import { mapTexts } from '../../settings/texts.ts'

const SHARED_KEY = /^(type|command|args|env|url|headers|oauth\.(clientId|callbackPort|authServerMetadataUrl|scopes))$/

function withSharedPlaceholders(text: string): string {
  return text.replaceAll('${env:', '${').replaceAll('${workspaceFolder}', '${CLAUDE_PROJECT_DIR:-.}')
}

/** Throws if the settings hold a secret. With `changedKeys`, only those are judged. */
export function inSharedForm(given: JsonObject, changedKeys?: readonly string[]): JsonObject {
  const change = changedKeys && { before: {}, keys: changedKeys, released: new Set<string>() }
  const { keys } = extractSecrets('', given, new Set(), change)
  if (keys.length > 0) {
    const fix = t`write \${NAME} in its place and set that variable, or leave out --scope project. If it is no secret, write it into the file by hand`
    throw new Fault(
      'invalid-config',
      t`${keys.join(', ')} may hold a secret, and ${PROJECT_FILE} is meant to be shared`,
      fix,
    )
  }
  const { transport, tokenEnv, headerEnv, ...settings } = mapTexts(given, withSharedPlaceholders)
  const named = {
    ...mapValues(isObject(headerEnv) ? headerEnv : {}, variable => `\${${variable as string}}`),
    ...(typeof tokenEnv === 'string' && { Authorization: `Bearer \${${tokenEnv}}` }),
  }
  if (Object.keys(named).length > 0) settings.headers = { ...(settings.headers as JsonObject | undefined), ...named }
  if (isObject(settings.oauth) && Array.isArray(settings.oauth.scopes))
    settings.oauth = { ...settings.oauth, scopes: (settings.oauth.scopes as string[]).join(' ') }
  if (settings.url === undefined) return settings
  return {
    type: null,
    ...settings,
    ...((transport !== undefined || !settings.type) && { type: transport === 'sse' ? 'sse' : 'http' }),
  }
}

export function ownKeyNotes(settings: JsonObject): Text[] {
  const own = keysWithOAuth(settings).filter(key => !SHARED_KEY.test(key))
  return own.length > 0 ? [t`note: Claude Code does not know ${own.join(', ')}, so that holds only in dsh`] : []
}
