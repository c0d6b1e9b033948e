# With an acknowledgement interval of zero, each message is deleted at once. shutdown: REFUTED.
name: spring-cloud-aws-dropped-deletes-control
build: mvn -q
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/dependency/*", field.Worker, "0", "10"]
env: {SQS_URL: "${broker.url}", PAYMENTS_URL: "${http.url}"}
broker: {type: sqs}
consumes: {from: orders}
effects:
  charge: {http: POST /charges}
