package dev.ackcheck.benchmark.ordinary;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The service that the consumer charges. A test says how each call is answered. */
final class Payments implements AutoCloseable {
    /** Returns the status, once it wants the call answered. */
    interface Answer {
        int to(String order) throws InterruptedException;
    }

    final List<String> keys = new CopyOnWriteArrayList<>();
    final Set<String> charged = ConcurrentHashMap.newKeySet();
    volatile Answer answer = order -> 200;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    Payments() throws IOException {
        server.setExecutor(threads);
        server.createContext("/charges", this::charge);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void charge(HttpExchange call) throws IOException {
        try (call) {
            call.getRequestBody().readAllBytes();
            String order = call.getRequestHeaders().getFirst("Idempotency-Key");
            keys.add(order);
            int status = answer.to(order);
            if (status == 200) {
                charged.add(order);
            }
            call.sendResponseHeaders(status, -1);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
