package dev.ackcheck.acceptance;

import dev.ackcheck.scan.rules.Rules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScanRulesTest {
    @Test
    void theManualListsEveryRule() throws IOException {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Class", "Rule", "Breaks when", "Settled by")));
        Rules.ALL.forEach(rule -> rows.add(List.of(
                rule.defectClass(),
                "`" + rule.id() + "`",
                rule.event(),
                rule.oracle().toString())));

        GeneratedDocs.check("scan.md", "rules", rows);
    }
}
