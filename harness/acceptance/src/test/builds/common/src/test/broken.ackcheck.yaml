# Sends no idempotency key, so a replay charges twice. V292: CONFIRMED.
java: {main: shop.Worker, options: [-XX:TieredStopAtLevel=1, -XX:+UseSerialGC]}
env: {KAFKA_BROKERS: "${broker.address}", PAYMENTS_URL: "${http.url}"}
broker: {type: kafka}
consumes: {from: orders, message: {body: "${id}"}}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
