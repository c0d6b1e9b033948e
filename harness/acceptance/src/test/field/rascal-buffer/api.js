import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const [release, mode] = process.argv.slice(2);
const { default: rascal } = await import(release);
const vhost = {
  connection: { url: process.env.AMQP_URL, retry: { min: 300, max: 1000 } },
  queues: ["events"],
  publications: { event: { queue: "events" } },
};
const broker = await rascal.BrokerAsPromised.create(rascal.withDefaultConfig({ vhosts: { "/": vhost } }));
broker.on("error", (error) => console.log(error.message));

createServer(async (request, response) => {
  const body = await buffer(request);
  const session = await broker.publish("event", body);
  const outcome = new Promise((resolve) => session.on("success", () => resolve(200)).on("error", () => resolve(504)));
  response.writeHead(mode === "confirmed" ? await outcome : 202).end();
}).listen(process.env.PORT, "127.0.0.1");
