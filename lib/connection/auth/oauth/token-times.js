const MAX_MARGIN_MS = 60_000;
export function isExpired({ expiresAt = Infinity }, now) {
    return now >= expiresAt;
}
/** In the last quarter of its life, or its last minute if that is shorter. */
export function isDue({ obtainedAt, expiresAt = Infinity }, now) {
    return now >= expiresAt - Math.min(MAX_MARGIN_MS, (expiresAt - obtainedAt) / 4);
}
