package dev.ackcheck.spec;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads {@code run}, {@code java} or {@code processes}. */
record ProgramsReader(Placeholders placeholders, Set<Program.Role> needed) {
    /** The roles that some process must have. */
    static Set<Program.Role> neededBy(@Nullable Consumes consumes, @Nullable Trigger trigger) {
        Set<Program.Role> roles = EnumSet.noneOf(Program.Role.class);
        if (consumes != null) {
            roles.add(Program.Role.CONSUMER);
        }
        if (trigger instanceof Trigger.Http) {
            roles.add(Program.Role.PRODUCER);
        }
        return roles;
    }

    List<Program> read(Section root, boolean optional) {
        Optional<String> form = root.atMostOneOf("run", "java", "processes");
        if (form.isEmpty() && optional) {
            return List.of();
        }
        if (!form.equals(Optional.of("processes"))) {
            return List.of(program("", root, Map.of(), needed));
        }
        root.refuse("belongs to one of the processes", "ready");
        Value listed = root.get("processes");
        Map<String, Section> entries = listed.section()
                .named(Names.FORM, Names.RULE)
                .map(entry -> entry.section().known());
        Set<Program.Role> unclaimed = EnumSet.noneOf(Program.Role.class);
        unclaimed.addAll(needed);
        entries.values().forEach(entry -> declaredRole(entry).ifPresent(unclaimed::remove));
        long roleless = entries.values().stream()
                .filter(entry -> declaredRole(entry).isEmpty())
                .count();
        if (entries.isEmpty()) {
            throw listed.error("is empty", "Name one, as in worker: {run: node worker.js}");
        }
        if (!unclaimed.isEmpty() && roleless != 1) {
            String role = unclaimed.iterator().next().name().toLowerCase(Locale.ROOT);
            throw listed.error("does not say which is the " + role, "Give that one role: " + role);
        }
        return entries.entrySet().stream()
                .map(entry -> program(
                        entry.getKey(),
                        entry.getValue(),
                        ProcessReader.env(entry.getValue().section("env"), placeholders),
                        declaredRole(entry.getValue()).map(Set::of).orElse(unclaimed)))
                .toList();
    }

    private Optional<Program.Role> declaredRole(Section entry) {
        return entry.optional("role").map(value -> {
            Program.Role role = value.constant(Program.Role.class);
            if (role == Program.Role.CONSUMER && !needed.contains(role)) {
                throw value.error("is consumer, but the target consumes nothing", "Add consumes");
            }
            return role;
        });
    }

    private Program program(String name, Section entry, Map<String, Template> env, Set<Program.Role> roles) {
        entry.atMostOneOf("run", "java");
        JavaLaunch java =
                entry.optional("java").map(new JavaReader(placeholders)::read).orElse(null);
        return new Program(
                name,
                java == null
                        ? ProcessReader.command(entry.required("run", "node worker.js"), placeholders)
                        : java.command(List.of()),
                env,
                entry.optional("ready").map(ProcessReader::ready).orElse(null),
                Set.copyOf(roles),
                java);
    }
}
