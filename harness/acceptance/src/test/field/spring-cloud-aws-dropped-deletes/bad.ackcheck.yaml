# Spring Cloud AWS 3.0.2 drops the deletes that are still batched when it stops. shutdown: CONFIRMED.
name: spring-cloud-aws-dropped-deletes-bad
build: mvn -q
# The default interval of 1 s drops them too, unless its timer happens to fire just as the container stops.
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/dependency/*", field.Worker, "5", "10"]
env: {SQS_URL: "${broker.url}", PAYMENTS_URL: "${http.url}"}
broker: {type: sqs}
consumes: {from: orders}
effects:
  charge: {http: POST /charges}
