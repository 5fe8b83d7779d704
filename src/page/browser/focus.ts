// Keeps the keyboard's place when the control that had the focus goes away.
import { type RefObject, useEffect } from 'react'

const AREA = '[tabindex="-1"]'

function areasAround(element: Element): HTMLElement[] {
  const area = element.parentElement?.closest<HTMLElement>(AREA)
  return area ? [area, ...areasAround(area)] : []
}

/** The focus goes to the nearest element around that control that has `tabIndex={-1}` and is still there. */
export function useFocusKeeper(page: RefObject<HTMLElement>): void {
  useEffect(() => {
    const root = page.current!
    let last: { control: Element; areas: HTMLElement[] } | undefined
    const remember = ({ target }: Event): void => {
      last = { control: target as Element, areas: areasAround(target as Element) }
    }
    const observer = new MutationObserver(() => {
      if (last?.control.isConnected !== false || document.activeElement !== document.body) return
      last.areas.find(area => area.isConnected)?.focus({ preventScroll: true })
    })
    root.addEventListener('focusin', remember)
    observer.observe(root, { childList: true, subtree: true })
    return () => {
      root.removeEventListener('focusin', remember)
      observer.disconnect()
    }
  }, [page])
}
