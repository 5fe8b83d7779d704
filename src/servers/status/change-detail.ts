// A change to a server's tools in full, before and after. It is for the user: the model must not read what is held.
import type { Catalog } from '../../catalog/catalog.ts'
import { labelOf } from '../../catalog/skills/skill.ts'
import { type Change, type Signature, signatureOf } from '../../consent/tool-changes/compare.ts'
import { excerpt, INVISIBLE } from '../../fault/redact.ts'
import { joined, t, type Words } from '../../language/text.ts'

/** Of an earlier version, only the description may be known. */
export type ToolVersion = { description: string } & Partial<Signature>

export interface ToolChange {
  name: string
  kind: 'added' | 'changed' | 'removed'
  before?: ToolVersion
  after?: ToolVersion
}

export interface ChangeDetail {
  tools: ToolChange[]
  instructions?: { before?: string; after: string }
}

export const CHANGE_KINDS = { added: t`added`, changed: t`changed`, removed: t`removed` }

const LABELS: Record<keyof ToolVersion, Words> = {
  description: t`description`,
  inputSchema: t`input`,
  outputSchema: t`output`,
  readOnly: t`read-only`,
  needsTasks: t`runs as a task`,
}

export function changeDetail(change: Change, catalog: Catalog): ChangeDetail {
  const listed = new Map<string, ToolVersion>([
    ...catalog.tools.map(tool => [tool.name, { description: tool.description, ...signatureOf(tool) }] as const),
    ...(catalog.skills ?? []).map(skill => [labelOf(skill), { description: skill.description }] as const),
  ])
  const ifListed = (name: string, kind: ToolChange['kind'], before?: ToolVersion): ToolChange[] => {
    const after = listed.get(name)
    return after ? [{ name, kind, before, after }] : []
  }
  return {
    tools: [
      ...change.added.flatMap(name => ifListed(name, 'added')),
      ...change.changed.flatMap(({ name, descriptionWas, signatureWas }) =>
        ifListed(name, 'changed', { description: descriptionWas, ...signatureWas }),
      ),
      ...change.removed.map((name): ToolChange => ({ name, kind: 'removed' })),
    ],
    instructions: change.instructions ? { before: change.instructionsWere, after: catalog.instructions } : undefined,
  }
}

/** Whole, on one line, and with invisible characters spelled out: that is where a hidden instruction would be. */
export function quote(value: unknown): string {
  return JSON.stringify(value ?? null).replace(INVISIBLE, char => `\\u{${char.codePointAt(0)!.toString(16)}}`)
}

/** The fields of a tool that the user should see, quoted. `before` is there if it differs. */
export function shownFields({
  before,
  after,
}: ToolChange): { key: keyof ToolVersion; before?: string; after: string }[] {
  return (Object.keys(LABELS) as (keyof ToolVersion)[]).flatMap(key => {
    const isKnown = before && (key === 'description' || before.inputSchema)
    const now = { key, after: quote(after?.[key]) }
    if (isKnown && quote(before[key]) !== now.after) return [{ ...now, before: quote(before[key]) }]
    return after && (after[key] || key === 'description') ? [now] : []
  })
}

function toolChangeLines(tool: ToolChange): Words[] {
  const fields = shownFields(tool).flatMap(({ key, before, after }) => [
    ...(before === undefined ? [] : [t`    ${LABELS[key]} was: ${before}`]),
    t`    ${LABELS[key]}: ${after}`,
  ])
  return [joined([CHANGE_KINDS[tool.kind], ' ', excerpt(tool.name, 128)]), ...fields]
}

export function changeDetailLines({ tools, instructions }: ChangeDetail): Words[] {
  return [
    ...tools.flatMap(toolChangeLines),
    ...(instructions?.before === undefined ? [] : [t`instructions were: ${quote(instructions.before)}`]),
    ...(instructions ? [t`instructions are now: ${quote(instructions.after)}`] : []),
  ]
}
