// src/connection/auth/oauth/token-times.ts
const MAX_MARGIN_MS = 6e4;
function isExpired({ expiresAt = 1e400 }, now) {
	return now >= expiresAt;
}
function isDue({ obtainedAt, expiresAt = 1e400 }, now) {
	return now >= expiresAt - Math.min(MAX_MARGIN_MS, (expiresAt - obtainedAt) / 4);
}
export { isDue, isExpired };
