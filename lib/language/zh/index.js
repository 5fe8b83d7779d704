import { cards } from './cards.js';
import { commands } from './commands.js';
import { faults } from './faults.js';
import { forms } from './forms.js';
import { punctuation } from './punctuation.js';
export const zh = { ...punctuation, ...cards, ...commands, ...faults, ...forms };
