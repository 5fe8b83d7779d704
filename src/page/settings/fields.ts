// The fields of a server's form. They are read from the schema, so a new key of the settings is a new field.
import * as v from 'valibot'
import { Settings } from '../../settings/schema.ts'

type Below<Key extends string, Value> = Value extends readonly unknown[] | string | number | boolean
  ? Key
  : string extends keyof Value
    ? Key
    : `${Key}.${KeysOf<Value>}`
type KeysOf<Group> = { [Key in keyof Group & string]: Below<Key, NonNullable<Group[Key]>> }[keyof Group & string]

/** Each key that holds a value, such as `url` and `oauth.clientId`. */
export type SettingKey = KeysOf<Settings> | 'sandbox'

export interface Field {
  readonly key: SettingKey
  readonly kind: 'text' | 'number' | 'flag' | 'choice' | 'list' | 'map'
  readonly choices?: readonly string[]
  /** Its default, if that is one value. */
  readonly fallback?: string
}

/** What we read of a schema of valibot. */
interface Part {
  readonly type: string
  readonly wrapped?: Part
  readonly pipe?: readonly Part[]
  readonly options?: readonly (Part | string)[]
  readonly getter?: (input: unknown) => Part
  readonly entries?: Record<string, v.GenericSchema>
}

function partsOf(part: Part): Part[] {
  const inner =
    part.pipe ?? [part.wrapped ?? [], part.options ?? [], part.getter ? [true, {}].map(part.getter) : []].flat()
  return [part, ...inner.flatMap(other => (typeof other === 'string' ? [] : partsOf(other)))]
}

/** The first of these that a schema has decides. */
const KINDS = {
  record: 'map',
  array: 'list',
  picklist: 'choice',
  integer: 'number',
  string: 'text',
  boolean: 'flag',
} as const

function fieldsIn(entries: Record<string, v.GenericSchema>, prefix: string): [Field, v.GenericSchema][] {
  return Object.entries(entries).flatMap(([name, schema]): [Field, v.GenericSchema][] => {
    const parts = partsOf(schema)
    const group = parts.find(part => part.entries)?.entries
    const fallback: unknown = v.getDefault(schema)
    const field: Field = {
      key: (prefix + name) as SettingKey,
      kind: Object.entries(KINDS).find(([type]) => parts.some(part => part.type === type))?.[1] ?? 'text',
      choices: parts.find(({ type }) => type === 'picklist')?.options as string[] | undefined,
      fallback: typeof fallback === 'object' ? undefined : (fallback as string | undefined)?.toString(),
    }
    const below = group ? fieldsIn(group, `${prefix}${name}.`) : []
    // `sandbox` is a switch, and has keys too.
    return group && field.kind !== 'flag' ? below : [[field, schema], ...below]
  })
}

const SCHEMAS = new Map(fieldsIn(Settings.entries, ''))

export const FIELDS: readonly Field[] = [...SCHEMAS.keys()]

export function fieldOf(key: string | undefined): Field | undefined {
  return FIELDS.find(field => field.key === key)
}

export function accepts(field: Field, value: unknown): boolean {
  return v.is(SCHEMAS.get(field)!, value)
}

/** Whether its value is the name of a variable that holds a secret. */
export function namesVariable({ key, kind }: Field): boolean {
  return key.endsWith('Env') && kind !== 'list'
}
