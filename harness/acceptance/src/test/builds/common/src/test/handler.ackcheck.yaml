# Sends no idempotency key, so a replay charges twice. V292: CONFIRMED.
java: {handler: shop.Payments#charge, options: [-XX:TieredStopAtLevel=1, -XX:+UseSerialGC]}
env: {PAYMENTS_URL: "${http.url}"}
broker: {type: kafka}
consumes: {from: orders, message: {body: "${id}"}}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
