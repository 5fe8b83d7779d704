/** For a key of ours, the keys of other clients that decide the same thing in any file. */
export const OTHER_SPELLINGS = {
    disabled: ['enabled', 'isActive', 'isTrusted'],
    url: ['baseUrl', 'httpUrl'],
    transport: ['transportType'],
    env: ['environment'],
    includeTools: ['enabledTools', 'enabled_tools', 'allowedTools'],
    excludeTools: ['disabledTools', 'disabled_tools'],
    askTools: ['disabledAutoApproveTools'],
};
