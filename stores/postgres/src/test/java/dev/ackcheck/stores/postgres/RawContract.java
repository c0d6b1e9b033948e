package dev.ackcheck.stores.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What no client library here sends: pipelines past a Sync, described types, and frames cut anywhere. */
abstract class RawContract extends PostgresFixture {
    private static final byte[] SYNC = Frames.of('S', "");
    private static final byte[] TERMINATE = Frames.of('X', "");

    RawContract(String providerName) {
        super(providerName);
    }

    @Test
    void passesBytesUnchangedHoweverFramesAreCut() throws IOException {
        byte[] requests = join(
                Frames.query("select 'é', repeat('x', 70000); ; select 1/0"),
                Frames.query(" "),
                extended("rows", "select generate_series(1, 3)"),
                Frames.flush(),
                extended("", "delete from ledger"),
                SYNC,
                extended("", "nonsense"),
                Frames.bind("rows"),
                Frames.execute("rows"),
                SYNC,
                Frames.query("begin; copy ledger from stdin; copy ledger to stdout; rollback"),
                Frames.of('d', "a\n"),
                Frames.of('c', ""),
                TERMINATE);
        // The same requests, straight to the server.
        Socket direct = session(Integer.parseInt(column("show port").get(0)));
        direct.getOutputStream().write(requests);
        byte[] expected = direct.getInputStream().readAllBytes();

        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            Socket tapped = session();
            int sent = 0;
            while (sent < requests.length) {
                int size = Math.min(requests.length - sent, 1 + random.nextInt(1 + 3 * seed));
                tapped.getOutputStream().write(requests, sent, size);
                sent += size;
            }
            assertThat(tapped.getInputStream().readAllBytes())
                    .as("seed %d", seed)
                    .hasSizeGreaterThan(70_000)
                    .isEqualTo(expected);
        }
    }

    @Test
    void runsAPipelineWhoseClientDidNotWaitForAnswers() throws IOException {
        Socket socket = session();
        socket.getOutputStream().write(join(insert("a"), SYNC, insert("a"), insert("b"), SYNC, insert("c"), SYNC));
        socket.shutdownOutput();
        database().disconnect(1);

        assertThat(sql.outcomes()).containsExactly(true, false, true);
        assertThat(ledger()).containsExactly("a", "c");
    }

    @Test
    void learnsTheOutcomeOfACommitThatNoSyncFollowed() throws IOException {
        Socket socket = session();
        socket.getOutputStream().write(join(extended("", "begin"), insert("a"), extended("", "commit")));
        socket.shutdownOutput();
        database().disconnect(1);

        assertThat(sql.outcomes()).containsExactly(true);
        assertThat(ledger()).containsExactly("a");
    }

    @Test
    void readsBinaryParametersByTheTypesThatTheServerDescribed() throws IOException {
        Socket socket = session();
        socket.getOutputStream()
                .write(join(
                        Frames.parse("s", "insert into typed (seq, doc) values ($1, $2)"),
                        Frames.of('D', "Ss\0"),
                        SYNC));
        String allBinary = "\0\1\0\1";
        String values = "\0\2" + "\0\0\0\4" + "\0\0\1\1" + "\0\0\0\5" + "\1\"m1\"";
        socket.getOutputStream()
                .write(join(
                        Frames.of('B', "p\0s\0" + allBinary + values + "\0\0"), Frames.execute("p"), SYNC, TERMINATE));
        socket.getInputStream().readAllBytes();

        assertThat(sql.written()).containsExactly("257", "\"m1\"");
        assertThat(column("select seq from typed")).containsExactly("257");
    }

    @Test
    void followsACopyInTheExtendedProtocol() throws IOException {
        Socket socket = session();
        socket.getOutputStream()
                .write(join(
                        extended("", "copy ledger from stdin"),
                        SYNC,
                        Frames.of('d', "a\n"),
                        Frames.of('c', ""),
                        SYNC,
                        TERMINATE));
        socket.getInputStream().readAllBytes();

        assertThat(sql.commits).singleElement().satisfies(commit -> assertThat(
                        RecordingSqlWire.parameters(commit.kept()))
                .containsExactly("a\n"));
        assertThat(sql.outcomes()).containsExactly(true);
        assertThat(ledger()).containsExactly("a");
    }

    @ParameterizedTest
    @ValueSource(ints = {80_877_103, 80_877_104})
    void declinesEncryption(int request) throws IOException {
        Socket socket = closing(new Socket(placeholder("host"), Integer.parseInt(placeholder("port"))));
        socket.getOutputStream()
                .write(ByteBuffer.allocate(8).putInt(8).putInt(request).array());

        assertThat(socket.getInputStream().read()).isEqualTo('N');
    }

    private Socket session() throws IOException {
        return session(Integer.parseInt(placeholder("port")));
    }

    private Socket session(int port) throws IOException {
        Socket socket = closing(new Socket(placeholder("host"), port));
        socket.setTcpNoDelay(true);
        socket.getOutputStream()
                .write(new Startup(3 << 16, Map.of()).redirected(placeholder("user"), placeholder("database")));
        DataInputStream greeting = new DataInputStream(socket.getInputStream());
        byte type;
        do {
            type = greeting.readByte();
            byte[] body = greeting.readNBytes(greeting.readInt() - Integer.BYTES);
            if (type == 'R' && ByteBuffer.wrap(body).getInt() != 0) {
                socket.getOutputStream().write(Frames.of('p', placeholder("password") + "\0"));
            }
        } while (type != 'Z');
        return socket;
    }

    private static byte[] insert(String id) {
        return extended("", "insert into ledger values ('" + id + "')");
    }

    private static byte[] extended(String name, String text) {
        return join(Frames.parse(name, text), Frames.bind(name), Frames.execute(name));
    }

    private static byte[] join(byte[]... frames) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(frames).forEach(all::writeBytes);
        return all.toByteArray();
    }
}
