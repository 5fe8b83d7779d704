// An image, and a model that does or does not take one.
import { NEWER_DSH } from './launch.js'

export const PIXEL = {
  type: 'image',
  mimeType: 'image/png',
  data: 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
}

/** Patches for dsh. */
export const modelTakes = inputModalities => [
  {
    id: 'llm-deepseek',
    config: { models: [{ id: NEWER_DSH ? 'deepseek-flash' : 'deepseek-v4-flash', inputModalities }] },
  },
]

export const countImages = ({ text }) => text.split('[image_url]').length - 1
