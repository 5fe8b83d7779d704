/** A mistake in what a user typed for a new server. The page has its own words for each, since it has no options or commands. */
export type Slip = 'url-as-command' | 'json-as-command' | 'variable-in-command' | 'program-with-spaces' | 'open-quote' | 'shell-operator' | 'not-a-header' | 'not-a-pair' | 'unnamed-json' | 'one-name-for-several';
