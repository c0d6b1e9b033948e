# Charges with no key, so the retry of a later step charges again. V308: CONFIRMED.
name: sidekiq-partial-work-broken
source: broken.rb:10
build: ruby -c broken.rb
run: [sidekiq, -r, ./broken.rb]
env:
  SHOP_URL: ${http.url}
broker: {type: sidekiq}
consumes:
  from: default
  message: {name: CheckoutJob, body: '["${id}"]'}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
  receipt: {http: POST /receipts, idempotency-key: Idempotency-Key}
