/** The id of each question of ours starts with this. The rest cannot be guessed. */
export const CARD_ID_PREFIX = 'mcp-card:';
/** How a result names an image that the model was not given. The group is the name of its file. */
export const SAVED_IMAGE = /^(?:Error: )?\[(?:image:|resource) .{0,3000}[\\/]([\da-f]{20}\.(?:png|jpe?g|gif|webp|avif|bmp|svg)) \(open /gm;
