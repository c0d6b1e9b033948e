# One Sidekiq job for every oracle, or with the trait "produces" an API. With no other traits it is right on all but V291.
require "json"
require "net/http"
require "sidekiq"
require "socket"

TRAITS = ENV.fetch("TRAITS").split
def has(trait) = TRAITS.include?(trait)

Sidekiq.configure_server do |config|
  config.options[:poll_interval_average] = 0.5
  config.error_handlers << ->(*) { Process.kill("TSTP", Process.pid) } if has("deaf")
  config.on(:quiet) { exit!(0) } if has("abrupt")
end

class Order
  include Sidekiq::Worker
  sidekiq_options queue: "orders", retry: has("retries") || (!has("drops-poison") && (has("retries-later") ? 1 : 0))
  sidekiq_retry_in { 1 }

  def perform(order)
    return Thread.new { work(order) } if has("floods")

    attempts = has("twelve-times") ? 12 : has("in-place") ? 3 : 1
    begin
      work(order)
    rescue StandardError
      retry if (attempts -= 1).positive?
      raise
    end
  end

  private

  def work(order)
    raise "an unknown field" if has("strict") && order.size > 3
    return if has("marks") && !Redis.new(url: ENV.fetch("STORE_URL")).set(order.fetch("id"), "", nx: true)

    post("/stock", order) if has("reserves")
    post("/charges", order)
  end

  def post(path, order)
    headers = has("no-key") ? {} : { "Idempotency-Key" => order.fetch("id") }
    Net::HTTP.post(URI(ENV.fetch("HTTP_URL") + path), JSON.generate(order), headers).value
  end
end

def serve(client)
  length = client.gets("\r\n\r\n").to_s[/content-length: (\d+)/i, 1] or return
  order = JSON.parse(client.read(length.to_i))
  status = begin
    has("unawaited") ? Thread.new { Order.perform_async(order) } : Order.perform_async(order)
    202
  rescue StandardError
    504
  end
  client.write("HTTP/1.1 #{status} -\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
ensure
  client.close
end

if has("produces")
  server = TCPServer.new("127.0.0.1", ENV.fetch("PORT").to_i)
  loop { Thread.new(server.accept) { |client| serve(client) } }
end
