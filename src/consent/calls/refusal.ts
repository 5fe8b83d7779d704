// What the model and the user are told when a tool does not run.
import { globFor, toolMatcher } from '../../catalog/tool-filter.ts'
import { CallRefused } from '../../connection/log/call-record.ts'
import type { Spec } from '../../settings/schema.ts'
import { shellCommand } from '../../platform/fix-commands.ts'
import type { Answer, Host } from '../../platform/host.ts'
import { shellWord } from '../../platform/shell-word.ts'
import { WINDOWS } from '../../platform/system.ts'
import { shownFolder } from '../folders/folder.ts'
import { BECAUSE, CHOICES, type ProposedCall, toolNameOf } from './question.ts'

/** The one line that lets this call run with nobody to ask. */
export function unattendedFix({ server, tool, open }: ProposedCall, spec: Spec, host: Host): string {
  const place = spec.project ? `in ${shownFolder(spec.project)}: ` : ''
  const command = (...words: string[]): string =>
    place + shellCommand(host, words.map(word => shellWord(word, WINDOWS)).join(' '))
  if (open.every(reason => reason === 'destructive'))
    return command('allow', server, /^\w[\w./-]*$/.test(tool.name) ? tool.name : tool.publicName)
  const asking = (spec.askTools ?? []).filter(glob => toolMatcher([glob], server)(tool.name))
  const changes = asking.map(glob => `askTools-=${glob}`)
  const allowing = open.some(reason => reason !== 'askTools') ? [`allowTools+=${globFor(tool.name)}`] : []
  if (!spec.project) return command('set', server, ...changes, ...allowing)
  // A project's file may not have allowTools.
  if (open.includes('askTools')) return command('set', '--scope', 'project', server, ...changes)
  return open.includes('plan-mode') ? 'leave plan mode' : 'start dsh with DSH_PERMISSION_MODE=workspace-write'
}

/** `fix` stands for an answer where nobody could be asked. */
export function refusal(call: ProposedCall, answer: Answer | 'dismissed' | { fix: string }): CallRefused {
  const notRun = `The tool ${toolNameOf(call)} of the MCP server ${call.server} was not run`
  if (answer !== 'dismissed' && 'fix' in answer) {
    const why = `It needs the user's approval, because ${BECAUSE[call.open[0]!].english}. There is nobody to ask in this run`
    const message = `${notRun}. ${why}. Do not try another way, and leave the fix to the user: ${answer.fix}`
    return new CallRefused(message, 'nobody could be asked')
  }
  if (answer !== 'dismissed' && answer.typed !== undefined) {
    const message = `${notRun}: the user was asked, and wrote this instead of allowing it:\n${answer.typed}`
    return new CallRefused(message, 'the user wrote something instead')
  }
  const did = answer !== 'dismissed' && answer.selected.includes(CHOICES.deny) ? 'denied it' : 'closed the question'
  const message = `${notRun}: the user ${did}. Do not try it again, or another way, unless the user asks.`
  return new CallRefused(message, `the user ${did}`)
}
