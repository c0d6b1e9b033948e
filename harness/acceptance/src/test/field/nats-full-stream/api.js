import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { connect } from "nats";

const connection = await connect({ servers: process.env.NATS_URL });
const manager = await connection.jetstreamManager();
await manager.streams.add({ name: "EVENTS", subjects: ["events.*"], ...JSON.parse(process.env.LIMITS) });

createServer(async (request, response) => {
  const body = await buffer(request);
  const stored = connection.jetstream().publish("events.new", body);
  response
    .writeHead(
      await stored.then(
        () => 200,
        () => 503,
      ),
    )
    .end();
}).listen(process.env.PORT, "127.0.0.1");
