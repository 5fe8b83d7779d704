// A card takes the place of the message box, so it takes the focus too, and gives it back.
import { type RefObject, useLayoutEffect } from 'react'

const COMPOSER = '[data-chain-overlay-fallback="conversation.composer"]'

const isFocusFree = (): boolean => [null, document.body].includes(document.activeElement as HTMLElement | null)

/**
 * The user may be typing a message as the card appears, so the focus never starts on something that a key would answer.
 * It goes to the element with `data-first`, or else to the card's text.
 */
export function useCardFocus(card: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const element = card.current!
    const first = element.querySelector<HTMLElement>('[data-first]') ?? element.querySelector('.mcpc-body')
    if (isFocusFree() || document.activeElement!.closest(COMPOSER)) {
      first?.focus({ preventScroll: true })
      // Only the card may scroll to it, and not the conversation.
      const [body, field] = [element.querySelector('.mcpc-body')!, first?.closest('.mcpc-field')]
      if (first instanceof HTMLTextAreaElement) first.selectionStart = first.value.length
      if (field) body.scrollTop = field.getBoundingClientRect().top - body.getBoundingClientRect().top - 48
    }
    return () => {
      // On a phone it would bring up the keyboard.
      if (!element.contains(document.activeElement) || matchMedia('(pointer: coarse)').matches) return
      requestAnimationFrame(() => {
        const box = document.querySelector<HTMLElement>(`${COMPOSER} :is(textarea, [contenteditable=true])`)
        if (isFocusFree()) box?.focus({ preventScroll: true })
      })
    }
  }, [card])
}
