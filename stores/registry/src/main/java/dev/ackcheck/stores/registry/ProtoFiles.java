package dev.ackcheck.stores.registry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.protobuf.AnyProto;
import com.google.protobuf.DescriptorProtos;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.DurationProto;
import com.google.protobuf.EmptyProto;
import com.google.protobuf.FieldMaskProto;
import com.google.protobuf.StructProto;
import com.google.protobuf.TimestampProto;
import com.google.protobuf.WrappersProto;
import com.squareup.wire.schema.Location;
import com.squareup.wire.schema.Schema;
import com.squareup.wire.schema.SchemaLoader;
import com.squareup.wire.schema.internal.SchemaEncoder;
import dev.ackcheck.runtime.os.ScratchFolder;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns a Protobuf schema into a descriptor. Clients register either its source or, in base64, the descriptor itself. */
final class ProtoFiles {
    private static final String MAIN = "ackcheck.proto";
    private static final List<FileDescriptor> WELL_KNOWN = List.of(
            AnyProto.getDescriptor(),
            DescriptorProtos.getDescriptor(),
            DurationProto.getDescriptor(),
            EmptyProto.getDescriptor(),
            FieldMaskProto.getDescriptor(),
            StructProto.getDescriptor(),
            TimestampProto.getDescriptor(),
            WrappersProto.getDescriptor());

    private ProtoFiles() {}

    static Protobuf.Source parse(String text, Map<String, Catalog.Schema> used) {
        try {
            boolean serialized = text.matches("[\\w+/=]++");
            FileDescriptorProto proto = FileDescriptorProto.parseFrom(
                    serialized ? Base64.getDecoder().decode(text) : compiled(text, used));
            Stream<FileDescriptor> imported = used.entrySet().stream()
                    .map(it -> named(((Protobuf) it.getValue().format()).file(), it.getKey()));
            FileDescriptor[] known = Stream.concat(imported, WELL_KNOWN.stream())
                    .filter(file -> proto.getDependencyList().contains(file.getName()))
                    .toArray(FileDescriptor[]::new);
            return new Protobuf.Source(text, FileDescriptor.buildFrom(proto, known, true));
        } catch (IOException | DescriptorValidationException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private static FileDescriptor named(FileDescriptor file, String name) {
        try {
            return FileDescriptor.buildFrom(
                    file.toProto().toBuilder().setName(name).build(),
                    file.getDependencies().toArray(FileDescriptor[]::new),
                    true);
        } catch (DescriptorValidationException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** The parser reads only files. */
    private static byte[] compiled(String text, Map<String, Catalog.Schema> used) throws IOException {
        try (ScratchFolder folder = new ScratchFolder()) {
            folder.write(MAIN, text.getBytes(UTF_8));
            for (Map.Entry<String, Catalog.Schema> imported : used.entrySet()) {
                Path file = folder.path().resolve(imported.getKey()).normalize();
                if (!file.startsWith(folder.path())) {
                    throw new IOException("the import " + imported.getKey() + " leaves its root");
                }
                Files.createDirectories(file.getParent());
                Files.writeString(file, imported.getValue().text());
            }
            String root = folder.path().toString();
            SchemaLoader loader = new SchemaLoader(FileSystems.getDefault());
            loader.initRoots(List.of(Location.get(root, MAIN)), List.of(Location.get(root)));
            Schema schema = loader.loadSchema();
            return new SchemaEncoder(schema)
                    .encode(requireNonNull(schema.protoFile(MAIN)))
                    .toByteArray();
        }
    }
}
