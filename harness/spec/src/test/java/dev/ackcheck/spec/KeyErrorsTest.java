package dev.ackcheck.spec;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each row is the first line of an otherwise good file, and a part of the message. */
class KeyErrorsTest extends ReaderFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            evn: {} | unknown key "evn". Use "env"
            RUN: x | unknown key "RUN". Use "run"
            consumes: {from: q, dead_letter: d} | in consumes. Use "dead-letter"
            broker: {type: kafka, topology: {q: {type: quorum}}} | in broker.topology.q. Use "config", the nearest, or one of: partitions.
            broker: {type: kafka, version: []} | broker.version is empty
            broker: {type: kafka, version: [4.1.0, 4.1.0]} | lists a version twice
            broker: {type: kafka, version: [4.1.0, ../x]} | broker.version.1 cannot be
            broker: {type: kafka, version: [4.1.0, 4.4.0], image: k} | broker.image fixes one version
            limits: {backlog: 5} | from 1000 to 2000000
            effects: {a: {http: GET /, respond: {code: 200}}} | unknown key "code" in effects.a.respond
            """)
    void namesTheNearestKnownKey(String line, String message) {
        assertError(with(line)).startsWith(":1: ").contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            version: 2 | version "2"
            """)
    void saysWhatThisReleaseLacks(String line, String what) {
        assertError(with(line)).startsWith(":1: this release does not support " + what);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            run: x ${broker.uri} | Use "broker.url"
            run: x ${id} | run cannot use the placeholder "${id}"
            env: {A: "${HOME}"} | env.A cannot use
            setup: x ${files.absent} | must be declared under files
            files: {a: x, b: "${files.a}"} | files.b cannot use
            build: make ${port} | build takes no placeholders
            ready: {log: "${id}"} | ready.log takes no placeholders
            ready: {http: "/${port}"} | ready.http takes no placeholders
            consumes: {from: "${QUEUE}"} | consumes.from takes no placeholders
            consumes: {from: q, message: {encode: "x ${id}"}} | encode takes no placeholders
            consumes: {from: q, message: {headers: {a: "${port}"}}} | headers.a cannot use
            consumes: {from: q, poison: ["${sqe}"]} | Use "seq"
            effects: {a: {http: "PUT /${Id}"}} | Use "id"
            effects: {a: {log: "done ${id"}} | not closed
            """)
    void checksPlaceholdersByPlace(String line, String message) {
        assertError(with(line)).startsWith(":1: ").contains(message, "$${ writes a literal ${");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name: ../up | name cannot be "../up"
            critical: maybe | Use true or false
            run: | run has no value
            run: " " | run is blank
            run: [] | names no program
            run: {a: b} | a string or a list
            run: "a\\0" | NUL
            ready: {} | ready is empty
            ready: {log: a, http: /} | has both log and http
            ready: {http: health} | Give only the path
            env: [A=1] | env must be a mapping, not a list
            env: {1A: x} | "1A" is not a valid name in env
            files: {..: x} | not a valid name in files
            files: {a/b: x} | not a valid name in files
            broker: kafka | broker must be a mapping
            broker: {} | broker lacks "type"
            broker: {type: rabbit} | Use "rabbitmq"
            broker: {type: kafka, listen: 65536} | from 1 to 65535
            broker: {type: kafka, topology: {q: {partitions: 0}}} | a whole number from 1
            broker: {type: rabbitmq, topology: {q: {type: stream}}} | type cannot be "stream"
            broker: {type: rabbitmq, topology: {q: {arguments: {a: 99999999999999999999}}}} | 64 bits
            broker: {type: rabbitmq, topology: {q: {bindings: [{key: k}]}}} | lacks "exchange"
            consumes: {group: g} | consumes lacks "from"
            consumes: {from: q, identity: paylod} | Use "payload"
            consumes: {from: q, message: {body: {id: 1}}} | reads it as a mapping. If it is meant as text, quote it
            consumes: {from: q, message: {body: a, body-file: b}} | has both body and body-file
            consumes: {from: q, message: {body-file: absent}} | absent does not exist
            consumes: {from: q, message: {body-file: "a\\0"}} | Give a path
            consumes: {from: q, message: {body-base64: "a*"}} | is not base64
            http: {stubs: [{status: 200}]} | http.stubs.0 lacks "request"
            http: {stubs: [{request: GET /, status: 600}]} | from 200 to 599
            http: {stubs: [{request: GET /, headers: {a: "x\\ny"}}]} | on one line
            effects: {} | effects is empty
            effects: {a b: {log: x}} | not a valid name in effects
            effects: {a: {expect: 1}} | none of http, log, publishes
            effects: {a: {log: x, http: GET /}} | has both log and http
            effects: {a: {log: x, expect: 0}} | a whole number from 1
            effects: {a: {log: x, respond: {}}} | only to an http effect
            effects: {a: {log: "x\\ny"}} | several lines
            effects: {a: {http: /charges}} | a method and a path
            effects: {a: {http: PSOT /charges}} | Use "POST"
            effects: {a: {http: GET /, idempotency-key: "Key: 1"}} | name alone
            effects: {a: {http: GET /, respond: {status: 500}}} | from 200 to 299
            limits: {drain: 30} | has no unit. Add one, as in 30s.
            limits: {memory: 512} | as in 512MB.
            limits: {start: 0s} | positive
            limits: {settle: -1s} | positive
            limits: {trial: 999999999999999999h} | smaller
            limits: {attempts: 1.5} | whole number
            accept: [{oracle: V999, symptom: loss, reason: r}] | oracle cannot be "V999"
            accept: [{oracle: V291, symptom: lost, reason: r}] | Use "loss"
            accept: [{oracle: V291, symptom: loss}] | lacks "reason"
            accept: [{oracle: V291, symptom: loss, reason: " "}] | reason is blank
            accept: [{oracle: V291, symptom: loss, reason: r, effect: chrage}] | Use "charge"
            """)
    void refusesABadValue(String line, String message) {
        assertError(with(line)).startsWith(":1: ").contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "broker", "consumes", "effects"})
    void namesAMissingKey(String key) {
        assertError(SMALLEST.replaceFirst(key + ":.*\n", "")).startsWith(":1: the file lacks \"" + key + "\". Add it");
    }

    @Test
    void refusesAnExchangeOnABrokerWithNone() {
        assertError(with("broker: {type: kafka}\nconsumes:\n  from: q\n  via: {exchange: shop}"))
                .isEqualTo(":4: consumes.via names an exchange, but kafka has none. Remove it.");
    }

    @Test
    void refusesOnePortForTwoListeners() {
        assertError(with("broker: {type: kafka, listen: 9000}\nhttp: {listen: 9000}"))
                .startsWith(":2: http.listen and broker.listen are both 9000.");
    }
}
