// Images in a result, saved to the attachment store where the model can take them.
import { isDeepStrictEqual } from 'node:util'
import type { ImageMediaType } from '@deepseek-ai/dsh-attachment'
import { blockText, structuredText, type ToolValue, unshownImage } from '../catalog/result.ts'
import { messageOf } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { isObject, type Json, type JsonObject, stringOr } from '../platform/json.ts'
import { ignore } from '../platform/time.ts'
import { contentHooks } from './features.ts'
import type { ContentBlock, Context, ToolExecution, ToolExecutionResult } from './context.ts'

const SUPPORTED = /^image\/(png|jpeg|webp|gif)$/

export const textBlock = (text: string): ContentBlock => ({ type: 'text', text })

const isImage = (block: Json): block is JsonObject => isObject(block) && block.type === 'image'

/** An image sent to a model that takes only text fails the whole turn. */
async function modelTakesImages(ctx: Context, { agent, signal }: ToolExecution): Promise<boolean> {
  const { provider, model } = { ...agent?.options, ...agent?.session.requestHeader()?.config }
  if (!provider || !model) return false
  const info = await ctx.get('llm')?.resolveModelInfo(provider, model, signal).catch(ignore)
  return info?.inputModalities?.includes('image') === true
}

/** One block for each image: the attachment, or why it is not shown. */
async function admit(ctx: Context, exec: ToolExecution, images: JsonObject[]): Promise<Map<Json, ContentBlock>> {
  const blocks = new Map<Json, ContentBlock>()
  const refuse = (image: JsonObject, reason: string): unknown =>
    blocks.set(image, textBlock(unshownImage(image, reason)))
  const usable = images.filter(({ mimeType }) => SUPPORTED.test(stringOr(mimeType, '')))
  for (const image of images)
    refuse(image, usable.includes(image) ? 'this model takes no images' : 'only PNG, JPEG, WebP and GIF are supported')
  const store = ctx.get('attachments')
  if (usable.length === 0 || !(await modelTakesImages(ctx, exec))) return blocks
  try {
    if (!store) throw new Error('it has no attachment store')
    const saved = await store.saveImages(
      usable.map(({ data, mimeType }) => ({
        data: Buffer.from(stringOr(data, ''), 'base64'),
        mediaType: mimeType as ImageMediaType,
      })),
    )
    usable.forEach((image, at) => blocks.set(image, { type: 'image', attachment: saved[at]! }))
  } catch (error) {
    for (const image of usable) refuse(image, `dsh refused it (${excerpt(messageOf(error), 120)})`)
  }
  return blocks
}

/** The value as content, with its images in their places. Undefined if it has no image. */
export async function contentWithImages(
  ctx: Context,
  exec: ToolExecution,
  value: ToolValue,
): Promise<ContentBlock[] | undefined> {
  const images = value.content.filter(isImage)
  if (images.length === 0) return undefined
  const admitted = await admit(ctx, exec, images)
  const blocks = [
    ...value.content.map(block => admitted.get(block) ?? textBlock(blockText(block))),
    ...structuredText(value).map(textBlock),
  ]
  return blocks.reduce<ContentBlock[]>((joined, block) => {
    const last = joined.at(-1)
    if (last?.type === 'text' && block.type === 'text') return joined.with(-1, textBlock(`${last.text}\n${block.text}`))
    return [...joined, block]
  }, [])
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
