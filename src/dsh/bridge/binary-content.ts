// Binary content in a result. An image goes to the attachment store if the model can take it, and all else to a file.
import { isDeepStrictEqual } from 'node:util'
import type { ImageMediaType } from '@deepseek-ai/dsh-attachment'
import { readableParts } from '../../calls/results/readable.ts'
import { bytesOf, withSavedFiles } from '../../calls/results/result-files.ts'
import { blockText, structuredText, type ToolValue, unshownImage } from '../../calls/results/result.ts'
import { messageOf } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { isObject, type Json, type JsonObject, stringOr } from '../../platform/json/json.ts'
import { ignore } from '../../platform/time.ts'
import type { ContentBlock, Context, ToolExecution, ToolExecutionResult } from '../context.ts'
import { homeOf } from '../dsh-host.ts'
import { contentHooks } from '../features.ts'

/** Whose model the content is for. */
type Reader = Pick<ToolExecution, 'agent' | 'signal'>

const SUPPORTED = /^image\/(png|jpeg|webp|gif)$/

export const textBlock = (text: string): ContentBlock => ({ type: 'text', text })

const isImage = (block: Json): block is JsonObject => isObject(block) && block.type === 'image'

/** An image sent to a model that takes only text fails the whole turn. */
async function modelTakesImages(ctx: Context, { agent, signal }: Reader): Promise<boolean> {
  const { provider, model } = { ...agent?.options, ...agent?.session.requestHeader()?.config }
  if (!provider || !model) return false
  const info = await ctx.get('llm')?.resolveModelInfo(provider, model, signal).catch(ignore)
  return info?.inputModalities?.includes('image') === true
}

/** For each image, its attachment, or why it is not shown. */
async function admit(ctx: Context, exec: Reader, images: JsonObject[]): Promise<Map<Json, ContentBlock | string>> {
  const isSupported = ({ mimeType }: JsonObject): boolean => SUPPORTED.test(stringOr(mimeType, ''))
  const outcomes = new Map<Json, ContentBlock | string>(
    images.map(image => [
      image,
      isSupported(image) ? 'this model takes no images' : 'only PNG, JPEG, WebP and GIF are supported',
    ]),
  )
  const usable = images.filter(isSupported)
  if (usable.length === 0 || !(await modelTakesImages(ctx, exec))) return outcomes
  const store = ctx.get('attachments')
  try {
    if (!store) throw new Error('it has no attachment store')
    const saved = await store.saveImages(
      usable.map(image => ({ data: bytesOf(image) ?? Buffer.alloc(0), mediaType: image.mimeType as ImageMediaType })),
    )
    usable.forEach((image, at) => outcomes.set(image, { type: 'image', attachment: saved[at]! }))
  } catch (error) {
    for (const image of usable) outcomes.set(image, `dsh refused it (${excerpt(messageOf(error), 120)})`)
  }
  return outcomes
}

function joinTexts(blocks: ContentBlock[]): ContentBlock[] {
  const joined: ContentBlock[] = []
  for (const block of blocks) {
    const last = joined.at(-1)
    if (last?.type === 'text' && block.type === 'text')
      joined[joined.length - 1] = textBlock(`${last.text}\n${block.text}`)
    else joined.push(block)
  }
  return joined
}

/** The value with the paths of its files. If it has images, also its content with each image in its place. */
export async function placeBinaryContent(
  ctx: Context,
  exec: Reader,
  given: ToolValue,
): Promise<{ value: ToolValue; content?: ContentBlock[] }> {
  if (given.content.every(block => isObject(block) && block.type === 'text')) return { value: given }
  const outcomes = await admit(ctx, exec, given.content.filter(isImage))
  const shown = { has: (block: Json): boolean => typeof outcomes.get(block) === 'object' }
  const value = { ...given, content: await withSavedFiles(homeOf(ctx), given.content, shown) }
  if (outcomes.size === 0) return { value }
  const outcomeAt = (at: number): ContentBlock | string | undefined => outcomes.get(given.content[at] ?? null)
  const texts = value.content.map((block, at) => {
    const outcome = outcomeAt(at)
    return typeof outcome === 'string' ? unshownImage(block as JsonObject, outcome) : blockText(block)
  })
  const blocks = readableParts([...texts, ...structuredText(value)]).map((text, at) => {
    const outcome = outcomeAt(at)
    return typeof outcome === 'object' ? outcome : textBlock(text)
  })
  return { value, content: joinTexts(blocks) }
}

const prepared = new WeakMap<object, { rendered: ContentBlock[]; content: ContentBlock[] }>()

/** Makes `content` the result of this call in place of `rendered`, unless a policy of the host has changed that. */
export function prepareContent(exec: ToolExecution, rendered: ContentBlock[], content: ContentBlock[]): void {
  prepared.set(exec, { rendered, content })
}

function takePrepared(exec: ToolExecution, result: ToolExecutionResult): ContentBlock[] | undefined {
  const entry = prepared.get(exec)
  prepared.delete(exec)
  return entry && !result.isError && isDeepStrictEqual(result.content, entry.rendered) ? entry.content : undefined
}

/** Spread into the definition of a tool that calls `prepareContent`. */
export const PREPARED_CONTENT = contentHooks(takePrepared)
