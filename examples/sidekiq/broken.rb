require "json"
require "net/http"
require "sidekiq"

class CheckoutJob
  include Sidekiq::Worker

  def perform(order_id)
    # BUG: if the mail fails, the retry charges again.
    post("/charges", order_id, {})
    post("/receipts", order_id, { "Idempotency-Key" => order_id })
  end

  private

  def post(path, order_id, headers)
    Net::HTTP.post(URI(ENV.fetch("SHOP_URL") + path), JSON.generate(orderId: order_id), headers).value
  end
end
