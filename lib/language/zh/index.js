import { commands } from './commands.js';
import { faults } from './faults.js';
import { punctuation } from './punctuation.js';
export const zh = { ...punctuation, ...commands, ...faults };
