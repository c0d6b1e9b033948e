package dev.ackcheck.stores.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoginTest extends PostgresFixture {
    LoginTest() {
        super("local");
    }

    @Test
    void theServerAndItsTapRefuseAStrangerWithoutThePassword() throws SQLException {
        for (String port :
                List.of(placeholder("port"), Integer.toString(database().serverPort()))) {
            assertThatThrownBy(() -> login(port, "postgres", "ackcheck"))
                    .hasMessageContaining("password authentication failed");
            assertThat(login(port, "postgres", placeholder("password")).isValid(0))
                    .isTrue();
        }
    }

    @Test
    void theRunsOwnUserMayHaveAnyCredentialsFixedInCode() throws SQLException {
        wire.takeClientsForOwn();

        assertThat(login(placeholder("port"), "shop", "secret").isValid(0)).isTrue();
    }

    private Connection login(String port, String user, String password) throws SQLException {
        return closing(
                DriverManager.getConnection("jdbc:postgresql://127.0.0.1:" + port + "/postgres", user, password));
    }
}
