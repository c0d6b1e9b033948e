import { receiver } from "./push.js";

export { producer } from "./push.js";

export const consume = receiver((body) => body);
