# The keys of a target file, as a JSON Schema. The readers take their known keys from here, so they follow no $ref to
# an object: share one by an anchor. TargetSchema adds the choices that only the code knows.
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
    listen: {<<: *port, description: Only for a port that is fixed in the target's code.}
    hosts: {<<: *texts, description: "Only under --isolate: host names that are fixed in the target's code."}
    tls: {<<: *flag, description: "Offers TLS, under the authority in ${tls.ca}."}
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
    run: {<<: *texts, description: "Starts the target. A string goes to the shell; a list is run as it is."}
    java:
      <<: *keys
      description: "In place of run: a JVM, with the properties of Spring Boot, Quarkus and Micronaut set."
      properties:
        project: {<<: *text, description: A Maven or Gradle project's folder.}
        module: {<<: *text, description: The folder of one of the project's modules.}
        jar: {<<: *text, description: A jar with a main class.}
        classpath: {<<: *texts, description: Folders and jars.}
        main: {<<: *text, description: The main class.}
        handler: {<<: *text, description: "In place of main: Class#method, which is called for each message."}
        options: {<<: *texts, description: For the JVM.}
        args: {<<: *texts, description: For the program.}
        home: {<<: *text, description: A JDK's folder.}
    env: {<<: *named, description: "Variables, which may hold placeholders such as ${broker.url}."}
    ready:
      <<: *keys
      description: A sign of readiness, awaited beside the subscription.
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
  version: {enum: [1, "1"], description: The format's version.}
  name: {<<: *text, description: "Default: from the file's or the folder's name."}
  source: {<<: *text, description: Where findings point., examples: ["worker.js:14"]}
  sources: {<<: *texts, description: The source files that tie a scanner's candidates to this target.}
  oracles:
    type: [string, array, "null"]
    description: The oracles that a run judges if it names none itself.
    items: {$ref: "#/definitions/oracle"}
  critical: {<<: *flag, description: A loss or a blocked queue is a blocker.}
  build: {<<: *texts, description: "Runs once per run, with your own environment."}
  setup: {<<: *texts, description: Runs before each trial.}
  files: {<<: *named, description: "Name to content. ${files.NAME} is the path of each."}
  processes:
    type: object
    description: "In place of run: several processes, by name."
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
      type: {$ref: "#/definitions/broker"}
      version: {<<: *texts, description: "The server's version, a list of them, or compose for the one in the compose file."}
      password: {<<: *text, description: "Kafka: only for a SCRAM password that is fixed in the target's code."}
      topology:
        type: [object, "null"]
        description: The queues, topics or streams that the target does not create itself.
        additionalProperties:
          <<: *keys
          properties:
            partitions: {<<: *count, description: Kafka., default: 1}
            config: {<<: *named, description: The settings of a Kafka topic or a NATS stream.}
            max-length: {<<: *count, description: "Redis Streams: the producer's MAXLEN."}
            type: {enum: [classic, quorum], description: RabbitMQ.}
            arguments: {<<: *named, description: RabbitMQ.}
            bindings: {<<: *binding, type: [object, array, "null"], items: *binding, description: RabbitMQ.}
            subjects: {<<: *texts, description: "NATS: what the stream captures."}
            visibility: {<<: *duration, description: SQS.}
            fifo: {<<: *flag, description: SQS.}
            max-receives: {<<: *count, description: "SQS, with dead-letter."}
            dead-letter: {<<: *text, description: "SQS, with max-receives."}

  consumes:
    <<: *keys
    required: [from]
    properties:
      from: {<<: *texts, description: "The queue, topic, subject or stream, or a list of them. For push delivery, the path."}
      group: {<<: *text, description: "Default: read from the wire."}
      via:
        <<: *keys
        description: "RabbitMQ: the exchange to publish through."
        required: [exchange]
        properties: {exchange: *text, routing-key: *text}
      dead-letter: {<<: *text, description: "Where the target puts what it gives up on: a queue, or a stub's request."}
      retry: {<<: *texts, description: Its retry queues or topics.}
      ordered: {<<: *flag, description: "The target promises order per ${key}."}
      guessed: {<<: *flag, description: "The queue's real settings are not known, so a verdict that rests on them is inconclusive."}
      identity: {$ref: "#/definitions/identity"}
      deadline: {<<: *deadline, description: Where each message carries its deadline.}
      poison: {<<: *texts, description: Bodies that the target cannot process.}
      slow:
        <<: *keys
        required: [body]
        properties:
          body: {<<: *text, description: "A body that keeps the target busy for ${slow.ms}."}
      message:
        <<: *keys
        properties:
          body: {<<: *text, description: Text. Quote JSON., default: '{"id": "${id}"}'}
          body-file: {<<: *text, description: "In place of body: a file's bytes."}
          body-base64: {<<: *text, description: "In place of body: exact bytes."}
          fields: {<<: *named, description: "Redis Streams, in place of body."}
          encode: {<<: *texts, description: A command that turns the body into the bytes to send.}
          schema: {<<: *text, description: "An .avsc or .proto file, by which the JSON body is sent in the registry's framing."}
          record: {<<: *text, description: "With a .proto schema: the message type. Default: the first."}
          key-schema: {<<: *text, description: "Kafka: the same for the key."}
          id-format: {$ref: "#/definitions/id-format"}
          key: {type: [string, number, boolean, "null"], default: "${key}"}
          key-type: {enum: [text, int32, int64], default: text, description: "Kafka: how the key is serialized."}
          body-type: {enum: [text, int32, int64], default: text, description: "Kafka: how the body is serialized."}
          id: {type: [string, number, boolean, "null"], description: The broker's message id., default: "${id}"}
          headers: *named
          name: {<<: *text, description: "BullMQ, Celery and Sidekiq: the name of the job, the task or the class."}
          options: {type: [object, "null"], description: "BullMQ and Sidekiq: the job's options, as its producer sets them."}

  trigger:
    <<: *keys
    description: How to make a producer or a service act.
    properties:
      http: {<<: *text, examples: ["POST http://127.0.0.1:${port}/orders"]}
      command: {<<: *texts, description: A program that does one message's work and exits.}
      sql: {<<: *text, description: "A statement with :id, :key and :seq, which Ackcheck commits."}
      body: {<<: *text, default: '{"id": "${id}"}'}
      headers: *named
      id-from: {<<: *text, description: "Where the target assigns the id: a header of its answer, or a field such as $.id."}
      id-format: {$ref: "#/definitions/id-format"}
      deadline: {<<: *deadline, description: Where each request carries its deadline.}
      cancels: {<<: *flag, description: The target promises to stop when its caller hangs up.}

  http:
    <<: *keys
    description: The stand-in for the services that the target calls.
    properties:
      <<: *address
      stubs: {<<: *stub, type: [object, array, "null"], items: *stub, description: Calls that are no effect.}

  smtp: {<<: *keys, description: The stand-in for the mail service., properties: *address}

  effects:
    type: object
    description: What the target does for each message, by name.
    minProperties: 1
    additionalProperties:
      <<: *keys
      properties:
        http: {<<: *text, description: "A call to ${http.url}.", examples: [POST /charges]}
        log: {<<: *text, description: Part of a line of output., examples: ["Processed ${id}"]}
        publishes: {<<: *text, description: "A queue, topic, exchange, subject or stream."}
        smtp: {<<: *text, description: A mail's recipient., examples: ["*@example.com"]}
        sql: {<<: *text, description: "A query that counts the rows of :id."}
        state: {<<: *text, description: "A query for the state of :key."}
        collection: {<<: *text, description: "MongoDB: where the documents are counted."}
        filter: {<<: *text, description: "With collection: which of them, as JSON.", examples: ['{"orderId": "${id}"}']}
        field: {<<: *text, description: "With collection: a field whose value is the state, in place of the count."}
        command: {<<: *texts, description: A program that prints a count.}
        expect: {<<: *count, description: "How many per message. Default: learned from the control."}
        identity: {<<: *text, description: "With publishes: the header or field in which repeats agree."}
        writes: {<<: *texts, description: "With sql, state or collection: the tables written, if not those read."}
        idempotency-key: {<<: *text, description: "With http: the header or field by which the provider drops repeats."}
        upsert: {<<: *flag, description: "With http: a repeat for the same message is harmless."}
        respond: {<<: *keys, description: "With http: the answer.", properties: *response}
        deadline: {<<: *deadline, description: "With http: where the call passes a deadline on."}

  limits:
    <<: *keys
    properties:
      attempts: {<<: *count, description: The attempts at a failing call or a poison message.}
      calls: {<<: *count, description: The calls that one failing message may cause.}
      horizon: {<<: *duration, description: How long work may stay undone.}
      drain: {<<: *duration, description: The time with no progress.}
      settle: {<<: *duration, description: The quiet time after which the target counts as done.}
      grace: {<<: *duration, description: From SIGTERM to SIGKILL.}
      outage: {<<: *duration, description: How long the broker stays away.}
      trial: {<<: *duration, description: One trial.}
      start: {<<: *duration, description: The time to subscribe.}
      backlog: {<<: *count, description: The messages that V299 loads.}
      memory: {type: string, description: The target's resident memory in V299., examples: [512MB]}

  accept:
    {<<: *acceptance, type: [object, array, "null"], items: *acceptance, description: Defects that the team lives with.}
