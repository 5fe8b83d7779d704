// All the Chinese that dsh's side and the terminal show. The browser has its own, in browser.ts.
import type { Dictionary } from '../text.ts'
import { cards } from './cards.ts'
import { commands } from './commands.ts'
import { faults } from './faults.ts'
import { forms } from './forms.ts'
import { punctuation } from './punctuation.ts'

export const zh: Dictionary = { ...punctuation, ...cards, ...commands, ...faults, ...forms }
