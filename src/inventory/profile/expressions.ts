// `!!js` values, as far as they can be understood without running them.
import { TextError } from '../../fault/fault.ts'
import { t } from '../../language/text.ts'
import { isExpression } from './patch-file.ts'
import { isObject, mapValues } from '../../platform/json/json.ts'

/** Literal text, or a variable. `fallback` applies when it is unset, and with `orEmpty` when it is empty too. */
export type ExpressionPart =
  string | { readonly variable: string; readonly fallback?: string; readonly orEmpty?: boolean }

const VARIABLE = /^process\.env(?:\.(\w+)|\[['"](\w+)['"]\])(?:\s*(\?\?|\|\|)\s*(?:'([^'\\]*)'|"([^"\\]*)"))?$/

function variable(source: string): ExpressionPart | undefined {
  const match = VARIABLE.exec(source.trim())
  return match
    ? { variable: match[1] ?? match[2]!, fallback: match[4] ?? match[5], orEmpty: match[3] === '||' }
    : undefined
}

function pieces(source: string): (ExpressionPart | undefined)[] {
  const template = /^`([^`\\]*)`$/.exec(source)?.[1]
  if (template !== undefined)
    return template
      .split(/\$\{([^{}]*)\}/)
      .map((part, at) => (at % 2 ? variable(part) : part.includes('${') ? undefined : part))
  if (/\?\?|\|\|/.test(source)) return [variable(source)]
  return source
    .split('+')
    .map(term => /^\s*(?:'([^'\\]*)'|"([^"\\]*)")\s*$/.exec(term)?.slice(1).join('') ?? variable(term))
}

/** Understands variables, alone, joined to text with `+`, or in a template. Undefined for anything else. */
export function parseExpression(source: string): ExpressionPart[] | undefined {
  const parts = pieces(source.trim())
  return parts.every(part => part !== undefined) ? parts : undefined
}

export class NotChecked extends TextError {}

/** The config with its expressions replaced by what dsh would get. Throws `NotChecked` if one is not understood. */
export function evaluate(
  value: unknown,
  read: (variable: string, key: string) => string | undefined,
  key = 'config',
): unknown {
  if (Array.isArray(value)) return value.map(item => evaluate(item, read, key))
  if (!isExpression(value)) {
    return isObject(value)
      ? mapValues(value, (item, name) => evaluate(item, read, key === 'config' ? name : `${key}.${name}`))
      : value
  }
  const parts = parseExpression(value.__jsExpr)
  if (!parts) throw new NotChecked(t`not checked: ${key} is a !!js expression that only dsh can evaluate`)
  const values = parts.map(part => {
    if (typeof part === 'string') return part
    const found = read(part.variable, key)
    return part.orEmpty ? found || part.fallback : (found ?? part.fallback)
  })
  // As in JavaScript, an unset variable that is joined to text becomes "undefined".
  return values.reduce((text, next) => text! + next!)
}
