package example;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.util.backoff.FixedBackOff;

/** The twins differ only in BrokenListener and FixedListener. */
@SpringBootApplication(proxyBeanMethods = false)
public class Accounting {
    public static void main(String[] args) {
        SpringApplication.run(Accounting.class, args);
    }

    /** By default, a short database outage would use up ten attempts with no pause, and the order would be skipped. */
    @Bean
    DefaultErrorHandler errorHandler() {
        return new DefaultErrorHandler(new FixedBackOff(500, FixedBackOff.UNLIMITED_ATTEMPTS));
    }
}
