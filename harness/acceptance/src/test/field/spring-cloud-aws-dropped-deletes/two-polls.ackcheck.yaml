# The same defect with a poll to spare, which only a backlog keeps busy. shutdown: CONFIRMED.
name: spring-cloud-aws-dropped-deletes-two-polls
build: mvn -q
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/dependency/*", field.Worker, "5", "20"]
env: {SQS_URL: "${broker.url}", PAYMENTS_URL: "${http.url}"}
broker: {type: sqs}
consumes: {from: orders}
effects:
  charge: {http: POST /charges}
