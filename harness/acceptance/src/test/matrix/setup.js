// node PROGRAM BROKER TRAIT...
const [broker, ...traits] = process.argv.slice(2);

export const has = (trait) => traits.includes(trait);
/** Whether it takes messages in ahead of its work. */
export const eager = has("floods") || has("queues");
export const source = process.env.SOURCE ?? "orders";
export const url = process.env.BROKER_URL;
export const leaseMs = Number(process.env.LEASE_MS);
export const loadClient = () => import(`./clients/${broker}.js`);
export const complain = (error) => console.error(String(error));
