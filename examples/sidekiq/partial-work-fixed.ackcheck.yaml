# Sends a key with each call. V308: REFUTED.
name: sidekiq-partial-work-fixed
source: fixed.rb:10
build: ruby -c fixed.rb
run: [sidekiq, -r, ./fixed.rb]
env:
  SHOP_URL: ${http.url}
broker: {type: sidekiq}
consumes:
  from: default
  message: {name: CheckoutJob, body: '["${id}"]'}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
  receipt: {http: POST /receipts, idempotency-key: Idempotency-Key}
