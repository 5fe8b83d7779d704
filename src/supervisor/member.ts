// A configured server, whether it runs or not.
import type { Entry } from '../config/row.ts'
import type { Spec } from '../config/schema.ts'
import { Fault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { type Front, Server } from './server.ts'
import { faultOf, type State } from './state.ts'

/** A server that is switched off, or whose settings cannot be used or worked out. It has a state and nothing to supervise. */
export interface Inert {
  readonly name: string
  readonly spec?: Spec
  readonly warnings: readonly string[]
  readonly state: State
}

export type Member = Server | Inert

export function isTaken(name: string, members: readonly Member[]): boolean {
  return members.some(member => member instanceof Server && member.name === name)
}

/** It would run, had another server not taken its name first. */
export function isShutOut(member: Member): boolean {
  return !(member instanceof Server) && faultOf(member.state)?.cause === 'name-conflict'
}

/** `others` are the members that share its scope. */
export function createMember({ name, spec, warnings }: Entry, others: readonly Member[], front: Front): Member {
  if (spec instanceof Fault) return { name, warnings, state: { tag: 'failed', fault: spec } }
  if (spec.disabled) return { name, spec, warnings, state: { tag: 'disabled' } }
  if (!isTaken(name, others)) return new Server(spec, warnings, front)
  const fault = new Fault('name-conflict', `another server is already called ${name}`, 'give each its own serverName')
  return { name, spec, warnings, state: { tag: 'failed', fault } }
}

export function findMember(members: readonly Member[], name: string): Member {
  const named = members.filter(member => member.name === name)
  const member = named.find(candidate => candidate instanceof Server) ?? named[0]
  if (member) return member
  const known = members.map(other => other.name).join(', ') || 'none'
  throw new Error(`There is no MCP server called "${excerpt(name, 64)}". Configured: ${known}.`)
}

/** Throws why the server cannot be used, if it cannot. */
export function findServer(members: readonly Member[], name: string): Server {
  const member = findMember(members, name)
  if (member instanceof Server) return member
  if (member.state.tag === 'failed') throw member.state.fault
  if (member.state.tag === 'idle') throw new Error(`${name} was ${member.warnings.join('; ')}.`)
  throw new Error(`The MCP server ${name} is disabled. Remove "disabled" from its row to use it.`)
}

export function serversAmong(members: readonly Member[]): Server[] {
  return members.filter(member => member instanceof Server)
}
