// The text that is piped or pasted into a command.
import { addAbortSignal } from 'node:stream'
import { type CommandContext, UsageError } from '../commands/command.ts'
import { WINDOWS } from '../platform/system.ts'

export async function readInput({ host, signal }: CommandContext, maxBytes: number): Promise<string> {
  const end = WINDOWS ? 'Ctrl-Z and Enter' : 'Ctrl-D'
  if (process.stdin.isTTY) host.warn(`Paste the JSON, then press ${end} on a new line.`)
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of addAbortSignal(signal, process.stdin) as AsyncIterable<Buffer>) {
    bytes += chunk.length
    if (bytes > maxBytes) throw new UsageError(`the input is larger than ${maxBytes >> 20} MiB`)
    chunks.push(chunk)
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks))
  } catch {
    throw new UsageError('the input is not UTF-8')
  }
}
