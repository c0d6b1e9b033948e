import { receiver } from "./push.js";

export { producer } from "./push.js";

export const consume = receiver((body) => Buffer.from(JSON.parse(body).message.data, "base64").toString());
