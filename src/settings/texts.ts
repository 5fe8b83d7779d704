// The strings at any depth of some settings. All pure.
import { isObject, type Json, type JsonObject, mapValues } from '../platform/json/json.ts'

/** `key` is the nearest one above the text. */
export type TextChange = (text: string, key: string) => string

export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : []
}

export function mapTexts(settings: JsonObject, change: TextChange): JsonObject {
  const changed = (value: Json, key: string): Json => {
    if (typeof value === 'string') return change(value, key)
    if (Array.isArray(value)) return value.map(item => changed(item, key))
    return isObject(value) ? mapValues(value, changed) : value
  }
  return mapValues(settings, changed)
}
