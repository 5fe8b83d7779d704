// The text that is piped or pasted into a command.
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { addAbortSignal } from 'node:stream'
import { type CommandContext, UsageError } from '../commands/command.ts'
import { t } from '../language/text.ts'
import { WINDOWS } from '../platform/system.ts'

/** The lines of one paste arrive within this time. */
const PASTE_MS = 100

export async function readInput({ host, signal }: CommandContext, maxBytes: number): Promise<string> {
  const end = WINDOWS ? t`Ctrl-Z and Enter` : 'Ctrl-D'
  if (process.stdin.isTTY) host.warn(t`Paste the JSON, then press ${end} on a new line.`)
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of addAbortSignal(signal, process.stdin) as AsyncIterable<Buffer>) {
    bytes += chunk.length
    if (bytes > maxBytes) throw new UsageError(t`the input is larger than ${maxBytes >> 20} MiB`)
    chunks.push(chunk)
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks))
  } catch {
    throw new UsageError(t`the input is not UTF-8`)
  }
}

/** Asks for one line in a terminal, and shows nothing of it. */
export async function readHidden(prompt: string, signal: AbortSignal): Promise<string> {
  // With no output, readline has nowhere to echo.
  const reader = createInterface({ input: process.stdin, terminal: true, historySize: 0, signal })
  const lines: string[] = []
  reader.on('line', line => {
    lines.push(line)
    // The rest of a paste must not reach the shell.
    setTimeout(() => reader.close(), PASTE_MS)
  })
  process.stderr.write(prompt)
  await once(reader, 'close')
  process.stderr.write('\n')
  if (lines.length === 0) throw new Error('Interrupted.')
  if ([...lines.slice(1), reader.line].some(line => line.trim()))
    throw new UsageError(t`that was more than one line, so nothing was stored; pipe such a value into the command`)
  return lines[0]!
}
