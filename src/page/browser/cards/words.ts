// The words of our own code in a conversation, in dsh's language.
import { createContext, useContext } from 'react'
import { ENGLISH, isChinese, type Text } from '../../../language/text.ts'
import { browser } from '../../../language/zh/browser.ts'

export const Locale = createContext('en')

export function useSay(): (text: Text) => string {
  const dictionary = isChinese(useContext(Locale)) ? browser : ENGLISH
  return text => text.in(dictionary)
}
