import { has } from "../setup.js";

export const { plain, transaction, becomeLeader } = await import(has("mongodb") ? "./mongodb.js" : "./mysql.js");
