package dev.ackcheck.scan.payload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.scan.Scan;
import dev.ackcheck.scan.inventory.Inventory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectedTest {
    @TempDir
    Path folder;

    @Test
    void followsAListenersTypeThroughItsFieldsAndBases() throws Exception {
        write("Event.java", "package shop; class Event { UUID eventId; static int COUNT; }");
        write("Order.java", """
                package shop;
                class Order extends Event {
                    @JsonProperty("order_no") private long number;
                    @GeneratedValue private long row;
                    private Set<Line> lines;
                    private Order parent;
                    private String status;
                    private Kind kind;
                    enum Kind { RETAIL, TRADE }
                    record Line(BigDecimal price, LocalDateTime at) {}
                }""");
        write("Orders.java", """
                import org.springframework.kafka.annotation.KafkaListener;
                class Orders {
                    @KafkaListener(topics = "orders")
                    void on(ConsumerRecord<Long, Order> record) { if ("NEW".equals(record.value().getStatus())) mail.send(record); }
                }""");

        assertThat(expected().type()).isEqualTo("shop.Order");
        assertThat(text(expected().message()))
                .isEqualTo(
                        "{order_no:INTEGER,lines:{:{price:DECIMAL,at:LOCAL_TIME}},status:[NEW],kind:[RETAIL, TRADE],eventId:UUID}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            w.js # import { z } from "zod"; import amqp from "amqplib"; const S = z.object({ id: z.string().uuid(), tags: z.array(z.enum(["a"])), n: z.number().int().positive() }); channel.consume("q", (m) => pay(S.parse(JSON.parse(m.content)))); # {id:UUID,tags:{:[a]},n:INTEGER}
            w.js # import amqp from "amqplib"; channel.consume("q", (m) => { const { id, user, type } = JSON.parse(m.content); if (type === "paid" && typeof id === "string") pay(id.trim(), user.email); }); # {id:UNKNOWN,user:{email:UNKNOWN},type:[paid]}
            w.js # import amqp from "amqplib"; channel.consume("q", (m) => { const order = JSON.parse(m.content); switch (order.action) { case "make": pay(order.id); break; case "drop": break; } }); # {action:[make, drop],id:UNKNOWN}
            w.ts # import { EventPattern, Transport } from "@nestjs/microservices";~class Paid { id: string; }~NestFactory.createMicroservice(App, { transport: Transport.RMQ, options: { queue: "q" } });~class W {~  @EventPattern("order.paid")~  on(@Payload() paid: Paid) { mail.send(paid); }~} # {pattern:[order.paid],data:{id:TEXT}}
            w.ts # import { Worker } from "bullmq";~interface Mail { to: string; meta: { tries: number }; tier: "gold" | "tin" }~new Worker("q", async (job: Job<Mail>) => send(job.data)); # {to:TEXT,meta:{tries:INTEGER},tier:[gold, tin]}
            w.js # import { Worker } from "bullmq"; new Worker("q", async (job) => send(job.data.to)); # {to:UNKNOWN}
            w.py # import pika~class Order(BaseModel):~  id: UUID~  note: Optional[str] = None~def on(ch, method, props, body):~  pay(Order.model_validate_json(body))~channel.basic_consume("q", on) # {id:UUID,note:TEXT}
            w.py # import pika, json~def on(ch, method, props, body):~  order = json.loads(body)~  pay(order["id"], order.get("cents", 0))~channel.basic_consume("q", on) # {id:UNKNOWN,cents:UNKNOWN}
            W.kt # import org.springframework.kafka.annotation.KafkaListener~data class Paid(val id: Long, val at: Instant?)~class W {~  @KafkaListener(topics = ["q"])~  fun on(paid: Paid) { mail.send(paid) }~} # {id:INTEGER,at:INSTANT}
            """)
    void readsAMessageFrom(String file, String source, String shape) throws Exception {
        write(file, source.replace('~', '\n') + "\n");

        assertThat(text(expected().message())).isEqualTo(shape);
    }

    @Test
    void keepsWhatIsReadFromAnAnswerApart() throws Exception {
        write("w.js", """
                import amqp from "amqplib";
                channel.consume("q", async (m) => {
                  const order = JSON.parse(m.content);
                  const customer = await (await fetch(`/customers/${order.customerId}`)).json();
                  await axios.post("/charges", { card: customer.card.token });
                });""");

        assertThat(text(expected().message())).isEqualTo("{customerId:UNKNOWN}");
        assertThat(text(expected().answers())).isEqualTo("{card:{token:UNKNOWN}}");
    }

    @Test
    void knowsTheNamesThatAWorkerTellsItsJobsApartBy() throws Exception {
        write("w.js", """
                import { Worker } from "bullmq";
                new Worker("q", async (job) => {
                  if (job.name === "welcome") return greet(job.data.to);
                  switch (job.name) { case "receipt": return send(job.data.to); }
                });""");

        assertThat(expected().names()).containsExactly("welcome", "receipt");
    }

    @Test
    void readsTheTypeOfAListenerThatHasNoRules() throws Exception {
        write("W.java", """
                class W {
                    record Paid(UUID id) {}
                    @ServiceActivator(inputChannel = "in")
                    void on(Message<Paid> paid) {}
                }""");

        assertThat(text(Expected.ofListeners(
                                List.of("W.java"),
                                Scan.inventoryOf(folder).facts().repository())
                        .message()))
                .isEqualTo("{id:UUID}");
    }

    private Expected expected() throws InterruptedException {
        Inventory inventory = Scan.of(folder, folder, path -> true).inventory();
        return Expected.of(inventory.consumers().get(0), inventory);
    }

    private static String text(Shape shape) {
        return shape.fields().isEmpty()
                ? (shape.choices().isEmpty() ? shape.form() : shape.choices()).toString()
                : shape.fields().entrySet().stream()
                        .map(field -> field.getKey() + ":" + text(field.getValue()))
                        .collect(Collectors.joining(",", "{", "}"));
    }

    private void write(String file, String text) throws IOException {
        Files.writeString(folder.resolve(file), text);
    }

    @Test
    void findsTheRouteThatLeadsToASendWhereverItIsMounted() throws Exception {
        write("server.js", "import app from './app.js';\nserver.use('/v1', app);\n");
        write("app.js", "import orders from './orders.js';\napp.use('/api', orders);\n");
        write(
                "orders.js",
                "import amqp from 'amqplib';\nrouter.post('/orders/:id', (req, res) => channel.sendToQueue('q', req.body.sku));\n");
        write("Carts.java", """
                import org.springframework.kafka.core.KafkaTemplate;
                @RequestMapping("/carts")
                class Carts {
                    record Cart(long id) {}
                    private final KafkaTemplate<String, Cart> kafkaTemplate;
                    @PutMapping
                    void put(@RequestBody Cart cart) { kafkaTemplate.send("carts", cart); }
                }""");

        assertThat(Route.thatPublish(Scan.of(folder, folder, path -> true).inventory()))
                .map(route -> route.method() + " " + route.path() + " "
                        + text(route.body().message()))
                .containsExactlyInAnyOrder("POST /v1/api/orders/:id {sku:UNKNOWN}", "PUT /carts {id:INTEGER}");
    }
}
