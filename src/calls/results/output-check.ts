// Checks a structured result against its tool's output schema. Loaded with the first such result.
// @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#output-schema
import { createContext, Script } from 'node:vm'
import { CfWorkerJsonSchemaValidator } from '@modelcontextprotocol/client/validators/cf-worker'
import type { Json, JsonObject } from '../../platform/json/json.ts'
import { walkSchema } from '../../catalog/schema/walk.ts'

/** A pattern or a nest of references can take for ever, and only a script's time-out stops code that never yields. */
const MAX_CHECK_MS = 100
const RUN_CHECK = new Script('check()')
const sandbox = createContext()

type Validate = (value: Json) => { errorMessage?: string }

const validators = new WeakMap<JsonObject, Validate>()
const acceptAll: Validate = () => ({})

function compile(listed: JsonObject): Validate {
  const schema = structuredClone(listed)
  // A format is only an annotation in JSON Schema 2020-12, and servers rely on that: Python's times often have no zone.
  walkSchema(schema, undefined, node => {
    delete node.format
  })
  return new CfWorkerJsonSchemaValidator().getValidator(schema)
}

/** What is wrong with `value`. A schema that is not valid, or that takes too long, is not used again. */
export function findViolation(schema: JsonObject, value: Json): string | undefined {
  sandbox.check = (): string | undefined => {
    if (!validators.has(schema)) validators.set(schema, compile(schema))
    return validators.get(schema)!(value).errorMessage
  }
  try {
    return RUN_CHECK.runInContext(sandbox, { timeout: MAX_CHECK_MS })
  } catch {
    validators.set(schema, acceptAll)
    return undefined
  } finally {
    sandbox.check = undefined
  }
}
