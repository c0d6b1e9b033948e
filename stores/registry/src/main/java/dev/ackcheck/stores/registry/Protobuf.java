package dev.ackcheck.stores.registry;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.util.JsonFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A Protobuf schema. Its data begins with the place of its message type in the file. */
final class Protobuf implements Format {
    private static final int EXTRA_NUMBER = 18_999;
    private static final int DEEPEST_SAMPLE = 4;

    record Source(String text, FileDescriptor file) {}

    private final Source source;

    Protobuf(Source source) {
        this.source = source;
    }

    FileDescriptor file() {
        return source.file();
    }

    private Descriptor typeOf(String record) {
        List<Descriptor> types = file().getMessageTypes();
        return types.stream()
                .filter(type -> record.isEmpty() || record.equals(type.getName()) || record.equals(type.getFullName()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the schema has no message " + record + ", but "
                        + types.stream().map(Descriptor::getName).toList()));
    }

    @Override
    public byte[] write(String record, String json) {
        Descriptor type = typeOf(record);
        DynamicMessage.Builder message = DynamicMessage.newBuilder(type);
        Optional.ofNullable(type.findFieldByName(EXTRA)).ifPresent(extra -> message.setField(extra, "new"));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            JsonFormat.parser().merge(json, message);
            CodedOutputStream out = CodedOutputStream.newInstance(bytes);
            // The first type is written as an empty path.
            out.writeSInt32NoTag(Integer.signum(type.getIndex()));
            if (type.getIndex() > 0) {
                out.writeSInt32NoTag(type.getIndex());
            }
            message.buildPartial().writeTo(out);
            out.flush();
        } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        return bytes.toByteArray();
    }

    @Override
    public Optional<String> read(ByteBuffer bytes) {
        // KafkaJS's client leaves the place out.
        return read(bytes, true).or(() -> read(bytes, false));
    }

    private Optional<String> read(ByteBuffer bytes, boolean placed) {
        try {
            CodedInputStream in = CodedInputStream.newInstance(bytes.duplicate());
            int depth = placed ? in.readSInt32() : 0;
            Descriptor type = file().getMessageTypes().get(depth == 0 ? 0 : in.readSInt32());
            for (int level = 1; level < depth; level++) {
                type = type.getNestedTypes().get(in.readSInt32());
            }
            return Optional.of(JsonFormat.printer()
                    .preservingProtoFieldNames()
                    .omittingInsignificantWhitespace()
                    .print(DynamicMessage.parseFrom(type, in)));
        } catch (IOException | RuntimeException unfit) {
            return Optional.empty();
        }
    }

    @Override
    public String extended(String record) {
        String field = (source.text().matches("(?s).*syntax\\s*=\\s*.proto3.*") ? "" : "optional ") + "string " + EXTRA
                + " = " + EXTRA_NUMBER + ";";
        return source.text()
                .replaceFirst("(?m)^\\s*message\\s+" + typeOf(record).getName() + "\\s*\\{", "$0\n  " + field);
    }

    @Override
    public String serialized() {
        return Base64.getEncoder().encodeToString(file().toProto().toByteArray());
    }

    @Override
    public String sample() {
        return new ObjectMapper().valueToTree(sample(typeOf(""), 0)).toString();
    }

    private static Map<String, Object> sample(Descriptor type, int depth) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (FieldDescriptor field : type.getFields()) {
            boolean message = field.getJavaType() == FieldDescriptor.JavaType.MESSAGE;
            boolean special = message
                    && (field.isMapField()
                            || depth >= DEEPEST_SAMPLE
                            || field.getMessageType().getFullName().startsWith("google."));
            if (!special
                    && (field.getContainingOneof() == null
                            || field.getContainingOneof().getField(0).equals(field))) {
                Object value =
                        switch (field.getJavaType()) {
                            case MESSAGE -> sample(field.getMessageType(), depth + 1);
                            case ENUM ->
                                field.getEnumType()
                                        .getValues()
                                        .get(Math.min(
                                                1,
                                                field.getEnumType().getValues().size() - 1))
                                        .getName();
                            case STRING -> field.getName();
                            case BYTE_STRING -> "";
                            case BOOLEAN -> true;
                            case INT, LONG, FLOAT, DOUBLE -> 1;
                        };
                fields.put(field.getName(), field.isRepeated() ? List.of(value) : value);
            }
        }
        return fields;
    }
}
