# Sends the order as the idempotency key. V292: REFUTED.
java: {main: shop.Worker, options: [-XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -Dkeyed=true]}
env: {KAFKA_BROKERS: "${broker.address}", PAYMENTS_URL: "${http.url}"}
broker: {type: kafka}
consumes: {from: orders, message: {body: "${id}"}}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
