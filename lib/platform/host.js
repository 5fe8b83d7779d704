// What a front end (dsh, or the dsh-mcp command) hands to the core.
/** The whole command line that runs one of our commands from a terminal. */
export function shellCommand(host, command) {
    return `dsh plugin --profile ${host.profile} exec dsh-mcp ${command}`;
}
export function loginFix(host, server) {
    return `run /mcp login ${server}, or in a terminal: ${shellCommand(host, `login ${server}`)}`;
}
export function signInFix(host, server) {
    return `call mcp_connect, or ${loginFix(host, server)}`;
}
