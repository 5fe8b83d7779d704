// The images of one result, as thumbnails that open.
import { type FC, useEffect, useRef, useState } from 'react'
import { t } from '../../../language/text.ts'
import type { Channel } from '../channel.ts'
import { useSay } from './words.ts'

export type Attachment = object

/** An image that the model was given is among dsh's attachments. Any other is in a file of ours. */
export type ToolImage = { attachment: Attachment } | { name: string }

export interface ImagesProps {
  channel: Channel
  images: ToolImage[]
  loadAttachment: (attachment: Attachment) => Promise<string>
}

const Thumbnail: FC<{ load: () => Promise<string | null> }> = ({ load }) => {
  const say = useSay()
  const [source, setSource] = useState<string | null>()
  const dialog = useRef<HTMLDialogElement>(null)
  const firstLoad = useRef(load)
  useEffect(() => {
    firstLoad.current().then(setSource, () => setSource(null))
  }, [])
  if (source === undefined) return <span className="mcpc-thumbnail" />
  if (source === null) return <p className="mcpc-hint">{say(t`This image can no longer be shown.`)}</p>
  const image = <img src={source} alt={say(t`Image from a tool`)} onError={() => setSource(null)} />
  return (
    <>
      <button type="button" className="mcpc-thumbnail" onClick={() => dialog.current!.showModal()}>
        {image}
      </button>
      <dialog ref={dialog}>
        <button type="button" onClick={() => dialog.current!.close()}>
          {image}
        </button>
      </dialog>
    </>
  )
}

export const Images: FC<ImagesProps> = ({ channel, images, loadAttachment }) => {
  async function load(image: ToolImage): Promise<string | null> {
    if ('attachment' in image) return loadAttachment(image.attachment)
    const reply = await channel.send('image', image)
    return 'result' in reply ? reply.result : null
  }
  return (
    <div className="mcpc-images">
      {images.map((image, at) => (
        <Thumbnail key={at} load={() => load(image)} />
      ))}
    </div>
  )
}
