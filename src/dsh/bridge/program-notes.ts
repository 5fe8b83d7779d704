// In Code Mode the model reads only what its program returns, so our notes on a call reach it as a message of their own.
import { randomUUID } from 'node:crypto'
import { notesIn, type ToolValue } from '../../calls/results/result.ts'
import type { Agent, ToolRunContext } from '../context.ts'
import { nestedCallId } from './approve-call.ts'
import { textBlock } from './binary-content.ts'

const MAX_NOTES_OF_PROGRAM = 10

/** What each agent has been told during its latest program, which may make the same call in a loop. */
const told = new WeakMap<Agent, { readonly program: string; readonly notes: Set<string> }>()

export function passNotesOn(exec: ToolRunContext, value: ToolValue): void {
  const { agent, name, callId, rootCallId: program } = exec
  const isReadByModel = exec.parent === undefined || callId === nestedCallId(program)
  if (!agent || isReadByModel) return
  if (told.get(agent)?.program !== program) told.set(agent, { program, notes: new Set() })
  const { notes } = told.get(agent)!
  for (const note of notesIn(value)) {
    const text = `About your program's call of ${name}: ${note}`
    if (notes.has(text) || notes.size === MAX_NOTES_OF_PROGRAM) continue
    notes.add(text)
    // dsh 0.2 refuses the kind `plugin`, and each version takes one that it does not know.
    const message = { id: randomUUID(), role: 'user', content: [textBlock(text)], source: { kind: 'mcp-client-plus' } }
    exec.deferContext(message as Parameters<ToolRunContext['deferContext']>[0])
  }
}
