// The model and the user get the same fix, except for first steps that only the model can take.
import { mapText, t } from '../language/text.ts'
import { Fault } from './fault.ts'

/** Their Chinese is empty, since only a user reads that. */
export const FOR_MODEL = {
  connect: t`call mcp_connect, or `,
  leaveToUser: t`leave it to the user, who can `,
  stopAsking: t`do not ask again unless the user wants to sign in. If so, `,
}

const MODEL_STEP = new RegExp(`(?:${Object.values(FOR_MODEL).map(String).join('|')})+(?=run )`, 'g')

/** Text that may hold fixes, without the steps that a user cannot take. */
export function forUser(text: string): string {
  return text.replace(MODEL_STEP, '')
}

const ASKS_THROUGH_CONNECT = new RegExp(`${FOR_MODEL.connect.english}(?:${FOR_MODEL.leaveToUser.english})?`)

/** The fault as it is where nobody can be asked: there `mcp_connect` can only try again, and the rest is for the user. */
export function withoutAsking(fault: Fault): Fault {
  if (fault.remedy === 'time') return fault
  return new Fault(
    fault.cause,
    fault.words.message,
    mapText(fault.words.fix, fix => fix.replace(ASKS_THROUGH_CONNECT, FOR_MODEL.leaveToUser.english)),
    fault.details,
  )
}
