// https://github.com/nestjs/nest/issues/7071
import { createRequire } from "node:module";

// Nest's packages load each other by name, so each version has a workspace of its own.
const require = createRequire(new URL(`${process.argv[2]}/`, import.meta.url));
const { Controller, Module } = require("@nestjs/common");
const { NestFactory } = require("@nestjs/core");
const { Ctx, EventPattern, Payload, Transport } = require("@nestjs/microservices");

class Orders {
  created(order, context) {
    console.log(`Processed ${order.id}`);
    context.getChannelRef().ack(context.getMessage());
  }
}
class App {}

// Decorators are called by hand, which spares a TypeScript build.
Payload()(Orders.prototype, "created", 0);
Ctx()(Orders.prototype, "created", 1);
EventPattern("order.created")(Orders.prototype, "created", { value: Orders.prototype.created });
Controller()(Orders);
Module({ controllers: [Orders] })(App);

const app = await NestFactory.createMicroservice(App, {
  transport: Transport.RMQ,
  options: {
    urls: [process.env.AMQP_URL],
    queue: "orders",
    queueOptions: { durable: true, deadLetterExchange: "", deadLetterRoutingKey: "orders-dlq" },
    noAck: false,
  },
});
await app.listen();
