# The keys of a target file, as a JSON Schema. The readers take their known keys from here, so they follow no $ref to
# an object: share one by an anchor. TargetSchema adds the choices that only the code knows. The manual's tables of keys
# are made from here too, and a $comment is the page that says more.
$schema: http://json-schema.org/draft-07/schema#
title: Ackcheck target file
definitions:
  text: &text {type: [string, number, boolean]}
  texts: &texts {type: [string, number, boolean, array, "null"], items: *text}
  count: &count {type: [integer, string], minimum: 1}
  port: &port {type: [integer, string], minimum: 1, maximum: 65535}
  flag: &flag {type: [boolean, string], examples: [true, false]}
  duration: &duration {type: string, examples: [500ms, 30s, 2m]}
  named: &named {type: [object, "null"], additionalProperties: *text}
  keys: &keys {type: [object, "null"], additionalProperties: false}
  deadline: &deadline
    <<: *keys
    required: [form]
    properties:
      header: {<<: *text, description: The header that carries it.}
      field: {<<: *text, description: The field of a JSON body that carries it.}
      form: {enum: [epoch-ms, remaining-ms]}
  response: &response
    status: {type: [integer, string], minimum: 200, maximum: 599, default: 200}
    body: {<<: *text, default: "{}"}
    body-base64: {<<: *text, description: "In place of body: exact bytes."}
    headers: *named
  address: &address
    listen: {<<: *port, description: A port that is fixed in code., $comment: tls.md}
    hosts: {<<: *texts, description: Host names that are fixed in code., $comment: tls.md}
    tls: {<<: *flag, description: "Offers TLS, under the authority in `${tls.ca}`.", default: false, $comment: tls.md}
  server: &server
    <<: *address
    version: {<<: *text, description: "The server's version, or compose for the one in the compose file."}
    image: {<<: *text, description: The server's container image.}
    config: {<<: *named, description: The server's own settings.}
  # Each store is a key of the file, and has those of these that it asks for.
  store:
    schema: {<<: *text, description: "What makes its tables: a file of SQL, a folder of migrations, or for MongoDB a JSON list of commands."}
    inbox:
      <<: *keys
      properties: {table: *text, ttl: *duration}
    outbox:
      <<: *keys
      properties: {table: *text}
    cdc:
      <<: *keys
      description: Debezium carries these tables' changes to the target.
      required: [tables]
      properties: {tables: *texts, config: *named}
    subjects: {<<: *named, description: "Subject to schema file, for those that the target does not register."}
  program: &program
    run:
      <<: *texts
      description: "Starts the target. Required, unless there is `java` or `processes`, or `trigger.command` is the whole program."
    java:
      <<: *keys
      description: "In place of `run`: a JVM, or one method."
      $comment: java.md
      properties:
        project:
          <<: *text
          description: "A Maven or Gradle project's folder. It is compiled once, after `build`, by `mvn`, `./gradlew` or `gradle`."
        module: {<<: *text, description: "With `project`: the folder of one module, which is built with the modules that it needs."}
        jar: {<<: *text, description: "In place of `project`: a jar with a main class. Make it with `build`."}
        classpath: {<<: *texts, description: "In place of `project`: folders and jars. `lib/*` stands for the jars of a folder."}
        main: {<<: *text, description: "The main class. Required, except with `jar` or `handler`."}
        handler:
          <<: *text
          description: "In place of `main`: one method, as in `com.acme.Orders#handle`. A `jar` is then only its class path."
        options: {<<: *texts, description: "For the JVM, with the placeholders of `run`."}
        args: {<<: *texts, description: "For the program, with the placeholders of `run`."}
        home: {<<: *text, description: "A JDK's folder, for the project's build too. Default: the one that runs Ackcheck."}
    env: {<<: *named, description: Variables. The target gets an allow-listed environment plus these.}
    ready:
      <<: *keys
      description: "`{log: TEXT}`, or `{http: /path}` on `${port}`. Awaited beside the subscription and the trigger's port."
      properties:
        log: {<<: *text, description: Part of a line of output.}
        http: {<<: *text, description: "A path on ${port} that answers 2xx."}
  binding: &binding
    <<: *keys
    required: [exchange]
    properties: {exchange: *text, key: {<<: *text, description: "Default: the queue's name."}}
  stub: &stub
    <<: *keys
    required: [request]
    properties:
      <<: *response
      request: {<<: *text, examples: [GET /customers/*]}
      after:
        type: [object, "null"]
        description: By effect, what it answers once that effect has applied for the call's message.
        additionalProperties: {<<: *keys, properties: *response}
  acceptance: &acceptance
    <<: *keys
    required: [oracle, symptom, reason]
    properties:
      oracle: {$ref: "#/definitions/oracle"}
      effect: {<<: *text, description: "Default: every effect."}
      symptom: {$ref: "#/definitions/symptom"}
      reason: *text

type: object
additionalProperties: false
required: [effects]
properties:
  <<: *program
  version: {enum: [1, "1"], description: The format's version. Only 1 exists., default: 1}
  name:
    <<: *text
    description: "Matches `[A-Za-z0-9][A-Za-z0-9._-]*`. Default: made from `x` for `x.ackcheck.yaml`, or from the folder's name."
  source: {<<: *text, description: "Where findings point, such as `worker.js:14`."}
  sources: {<<: *texts, description: The source files that tie a scanner's candidates to this target., $comment: "promote.md#tying"}
  oracles:
    type: [string, array, "null"]
    description: "The oracles that a run judges if it names none itself. Default: all."
    items: {$ref: "#/definitions/oracle"}
  critical: {<<: *flag, description: A loss or a blocked queue is a blocker., default: false}
  build: {<<: *texts, description: "Runs once per run, with your own environment."}
  setup: {<<: *texts, description: Runs before each trial.}
  files: {<<: *named, description: "Name to content. Each is written out with its placeholders filled, at `${files.NAME}`."}
  processes:
    type: object
    description: "In place of `run`: several, by name."
    additionalProperties:
      <<: *keys
      properties:
        <<: *program
        role: {$ref: "#/definitions/role"}

  broker:
    <<: *keys
    required: [type]
    properties:
      <<: *server
      type: {$ref: "#/definitions/broker", description: Required. The kind of broker., $comment: brokers.md}
      version:
        <<: *texts
        description: "The server's version, a list of them, or `compose` for the one in the compose file."
        $comment: "brokers.md#several-versions"
      password: {<<: *text, description: "Kafka: a SCRAM password that is fixed in code.", $comment: tls.md}
      topology:
        type: [object, "null"]
        description: The queues, topics or streams that the target does not create itself, by name. An entry may be empty.
        additionalProperties:
          <<: *keys
          properties:
            partitions: {<<: *count, description: Kafka., default: 1}
            config:
              <<: *named
              description: "Kafka: the topic's settings. NATS: the stream's, under their JSON names, with `max_age` in nanoseconds."
            max-length: {<<: *count, description: "Redis Streams: the `MAXLEN` that the producer adds with."}
            type: {enum: [classic, quorum], description: "RabbitMQ: `classic` or `quorum`."}
            arguments: {<<: *named, description: "RabbitMQ. Values keep their YAML type: `100` is a number, `\"100\"` a string."}
            bindings:
              <<: *binding
              type: [object, array, "null"]
              items: *binding
              description: "RabbitMQ: a list of `{exchange, key}`. `key` defaults to the queue's name."
            subjects: {<<: *texts, description: "NATS: the subjects that the stream captures. Default: its name."}
            visibility: {<<: *duration, description: "SQS: the visibility timeout, in whole seconds.", default: 30s}
            fifo: {<<: *flag, description: "SQS: optional, since a queue is FIFO exactly when its name ends in `.fifo`."}
            max-receives: {<<: *count, description: "SQS: the redrive policy. Give both or neither."}
            dead-letter: {<<: *text, description: "SQS: the redrive policy. Give both or neither."}

  consumes:
    <<: *keys
    required: [from]
    properties:
      from: {<<: *texts, description: "Required. The queue, topic, subject, stream or path, or a list of them."}
      group: {<<: *text, description: "The consumer group. Default: read from the wire."}
      via:
        <<: *keys
        description: "RabbitMQ: publish through `{exchange, routing-key}`. `routing-key` defaults to `from`."
        required: [exchange]
        properties: {exchange: *text, routing-key: *text}
      dead-letter: {<<: *text, description: "Where the target puts what it gives up on: a queue, or a stub's `request`."}
      retry: {<<: *texts, description: Its retry queues or topics.}
      ordered: {<<: *flag, description: "The target promises order per `${key}`.", default: false}
      guessed:
        <<: *flag
        description: "The queue's real settings are not known, so a verdict that rests on them is INCONCLUSIVE."
        default: false
        $comment: "first-target.md#what-to-check"
      identity:
        $ref: "#/definitions/identity"
        description: "`payload`: a second publish is a duplicate. `broker`: only a redelivery is."
        default: payload
      deadline: {<<: *deadline, description: Where each message carries its deadline., $comment: "call-oracles.md#v309-deadline"}
      poison: {<<: *texts, description: "Bodies that the target cannot process, beside the built-in ones."}
      slow:
        <<: *keys
        description: "For V296: a `body` that keeps the target busy for `${slow.ms}`."
        required: [body]
        properties:
          body: *text
      message:
        <<: *keys
        properties:
          body: {<<: *text, description: "Text, sent as UTF-8. Quote JSON, or YAML reads it as a mapping.", default: '{"id": "${id}"}'}
          body-file:
            <<: *text
            description: "In place of `body`: a file's bytes, which may hold placeholders. Relative to the target file."
          body-base64: {<<: *text, description: "In place of `body`: exact bytes, with no placeholders."}
          fields: {<<: *named, description: "Redis Streams, in place of `body`: name to value. Default: one field, `body`."}
          encode: {<<: *texts, description: A command that reads the body on standard input and prints the bytes to send.}
          schema:
            <<: *text
            description: "An `.avsc` or `.proto` file, by which the JSON body is sent in the registry's framing."
            $comment: schemas.md
          record: {<<: *text, description: "With a `.proto`: the message type. Default: the first."}
          key-schema: {<<: *text, description: "Kafka: a schema file for the key."}
          id-format:
            $ref: "#/definitions/id-format"
            description: "The form of `${id}`: `token`, `uuid` or `number`."
            default: token
          key: {type: [string, number, boolean, "null"], description: "The message's key; `null` for none.", default: "${key}"}
          key-type:
            enum: [text, int32, int64]
            description: "Kafka: `int32` or `int64` sends a number as its serializers do. With `${id}` or `${key}`, it needs `id-format: number`."
            default: text
          body-type:
            enum: [text, int32, int64]
            description: "Kafka: `int32` or `int64` sends a number as its serializers do. With `${id}` or `${key}`, it needs `id-format: number`."
            default: text
          id: {type: [string, number, boolean, "null"], description: "The broker's message id; `null` for none.", default: "${id}"}
          headers: {<<: *named, description: Name to value.}
          name: {<<: *text, description: "BullMQ, Celery and Sidekiq: the name of the job, the task or the class.", default: job}
          options: {type: [object, "null"], description: "BullMQ and Sidekiq: the job's options, as its producer sets them."}

  trigger:
    <<: *keys
    description: How to make a producer or a service act.
    properties:
      http:
        <<: *text
        description: "A method, and a URL on `127.0.0.1` or `localhost`. A fixed port must be free before the target starts."
        examples: ["POST http://127.0.0.1:${port}/orders"]
      command:
        <<: *texts
        description: "A program that does one message's work and exits. It gets `env`, and the placeholders of `run` and of a message."
      sql: {<<: *text, description: "A statement with `:id`, `:key` and `:seq`, which Ackcheck itself commits."}
      body: {<<: *text, description: "With `http`. A GET has none.", default: '{"id": "${id}"}'}
      headers: {<<: *named, description: "With `http`: name to value. The content type defaults to JSON."}
      id-from:
        <<: *text
        description: "With `http`, where the target assigns the id: a header of its answer (of `Location`, the last segment), or a field such as `$.id`."
      id-format:
        $ref: "#/definitions/id-format"
        description: "As under `consumes.message`, for a target that has no `consumes`."
        default: token
      deadline:
        <<: *deadline
        description: "With `http`: where each request carries its deadline."
        $comment: "call-oracles.md#v309-deadline"
      cancels: {<<: *flag, description: "With `http`: the target promises to stop when its caller hangs up.", default: false}

  http:
    <<: *keys
    description: The stand-in for the services that the target calls.
    properties:
      <<: *address
      stubs: {<<: *stub, type: [object, array, "null"], items: *stub, description: Calls that are no effect.}

  smtp: {<<: *keys, description: The address of the stand-in for the mail service., $comment: tls.md, properties: *address}

  effects:
    type: object
    description: What the target does for each message, by name.
    minProperties: 1
    additionalProperties:
      <<: *keys
      properties:
        http:
          <<: *text
          description: "`METHOD /path`: a call to `${http.url}`. The query counts only if the pattern has one."
          examples: [POST /charges]
        log: {<<: *text, description: "Part of a line of the target's output, such as `Processed ${id}`."}
        publishes:
          <<: *text
          description: "A queue, topic, exchange, subject or stream. A message counts once the broker has committed it."
        smtp:
          <<: *text
          description: "A recipient, as in `\"*@example.com\"`: a mail to `${smtp.host}` and `${smtp.port}`, with any login."
        sql: {<<: *text, description: "A query for one count, by `:id`.", $comment: "database.md#effects-in-a-store"}
        state: {<<: *text, description: "A query for a value that the message changes, such as a balance. It catches `balance += x`."}
        collection: {<<: *text, description: "MongoDB: where the documents are counted."}
        filter: {<<: *text, description: "With `collection`: which of them, as in `'{\"orderId\": \"${id}\"}'`."}
        field: {<<: *text, description: "With `collection`: a field whose value is a `state`, in place of the count."}
        command:
          <<: *texts
          description: "A program whose last line is a count, for any other store. It gets `env`, `ACKCHECK_ID` and `ACKCHECK_KEY`."
        expect: {<<: *count, description: "How many per message. Default: learned from the control."}
        identity:
          <<: *text
          description: "With `publishes`: a header, or a field such as `$.eventId`. Messages that agree in it are one effect."
        writes:
          <<: *texts
          description: "With `sql`, `state` or `collection`: the tables written, if not those read, as behind a view or a trigger."
        idempotency-key:
          <<: *text
          description: "With `http`: the header, or a field such as `$.payment.key`, by which the real provider drops repeats."
        upsert:
          <<: *flag
          description: "With `http`: the service overwrites, so any repeat for the same message is harmless."
          default: false
        respond:
          <<: *keys
          properties: *response
          description: "With `http`: a 2xx `status`, a `body` or `body-base64`, and `headers`. Default: 200 and `{}`."
        deadline:
          <<: *deadline
          description: "With `http`: where the call passes a deadline on."
          $comment: "call-oracles.md#v309-deadline"

  limits:
    <<: *keys
    properties:
      attempts:
        <<: *count
        description: "The attempts at a failing call in V304. In V293, crashes on one poison, and the attempts at it that count as progress."
        default: 5
      calls: {<<: *count, description: The calls that one failing message may cause in V306., default: 10}
      horizon:
        <<: *duration
        description: "How long work may stay undone. Where only `trial` is set, a hold or an outage takes at most a quarter of that."
        default: 90s
        $comment: "oracles.md#rules-for-all"
      drain: {<<: *duration, description: "The time with no progress, and the watch for work that is undone. Default: the horizon."}
      settle:
        <<: *duration
        description: The quiet time after which a target that has accounted for every message is done.
        default: 1s
      grace: {<<: *duration, description: From SIGTERM to SIGKILL., default: 10s}
      outage: {<<: *duration, description: "How long the broker stays away. Default: the horizon."}
      trial: {<<: *duration, description: "One trial. Default: `2m` and four horizons; with `--quick`, `2m`."}
      start:
        <<: *duration
        description: "The time to subscribe. Default: the horizon and at least `60s`; with `--quick`, also at most 8 s with no use of the CPU."
      backlog:
        <<: *count
        description: "The messages that V299 loads, and the most that V298 does; from 1,000 to 2,000,000."
        default: 100000
      memory: {type: string, description: The resident memory of the target's processes in V299., default: 512MB}

  accept:
    {<<: *acceptance, type: [object, array, "null"], items: *acceptance, description: Defects that the team lives with.}
