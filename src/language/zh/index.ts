// All the Chinese that dsh's side and the terminal show. The browser has its own, in browser.ts.
import type { Dictionary } from '../text.ts'
import { answers } from './answers.ts'
import { cards } from './cards.ts'
import { commands } from './commands.ts'
import { connection } from './connection.ts'
import { edits } from './edits.ts'
import { faults } from './faults.ts'
import { forms } from './forms.ts'
import { inventory } from './inventory.ts'
import { otherClients } from './other-clients.ts'
import { punctuation } from './punctuation.ts'
import { sandbox } from './sandbox.ts'
import { servers } from './servers.ts'
import { settings } from './settings.ts'
import { signIn } from './sign-in.ts'
import { system } from './system.ts'
import { terminal } from './terminal.ts'

export const zh: Dictionary = {
  ...answers,
  ...cards,
  ...commands,
  ...connection,
  ...edits,
  ...faults,
  ...forms,
  ...inventory,
  ...otherClients,
  ...punctuation,
  ...sandbox,
  ...servers,
  ...settings,
  ...signIn,
  ...system,
  ...terminal,
}
