package dev.ackcheck.stores.registry;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.jspecify.annotations.Nullable;

/** An Avro schema. It takes plain JSON, in which a union is just its value, where Avro's own would name the branch. */
final class Avro implements Format {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Schema schema;

    Avro(String text, List<String> used) {
        Schema.Parser parser = new Schema.Parser().setValidateDefaults(false);
        used.forEach(parser::parse);
        schema = parser.parse(text);
    }

    @Override
    public byte[] write(String record, String json) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            BinaryEncoder out = EncoderFactory.get().directBinaryEncoder(bytes, null);
            new GenericDatumWriter<>(schema).write(datum(schema, JSON.readTree(json), "$"), out);
        } catch (IOException e) {
            throw new IllegalArgumentException("it is not JSON", e);
        }
        return bytes.toByteArray();
    }

    private static @Nullable Object datum(Schema type, JsonNode json, String path) {
        if (!fits(type, json)) {
            throw new IllegalArgumentException(
                    path + (json.isMissingNode() ? " is missing" : " is no " + type.getName()));
        }
        return switch (type.getType()) {
            case RECORD -> record(type, json, path);
            case UNION ->
                datum(
                        type.getTypes().stream()
                                .filter(branch -> fits(branch, json))
                                .findFirst()
                                .orElseThrow(),
                        json,
                        path);
            case ARRAY ->
                json.valueStream()
                        .map(item -> datum(type.getElementType(), item, path + "[]"))
                        .collect(Collectors.toList());
            case MAP -> {
                Map<String, @Nullable Object> map = new LinkedHashMap<>();
                json.forEachEntry((key, value) -> map.put(key, datum(type.getValueType(), value, path + "." + key)));
                yield map;
            }
            case ENUM -> new GenericData.EnumSymbol(type, json.asText());
            case BYTES ->
                json.isNumber()
                        ? new Conversions.DecimalConversion().toBytes(json.decimalValue(), type, type.getLogicalType())
                        : ISO_8859_1.encode(json.asText());
            case FIXED ->
                json.isNumber()
                        ? new Conversions.DecimalConversion().toFixed(json.decimalValue(), type, type.getLogicalType())
                        : new GenericData.Fixed(
                                type, Arrays.copyOf(json.asText().getBytes(ISO_8859_1), type.getFixedSize()));
            case STRING -> json.asText();
            case INT -> json.asInt();
            case LONG -> json.asLong();
            case FLOAT -> json.floatValue();
            case DOUBLE -> json.asDouble();
            case BOOLEAN -> json.asBoolean();
            case NULL -> null;
        };
    }

    private static boolean fits(Schema type, JsonNode json) {
        return switch (type.getType()) {
            case RECORD, MAP -> json.isObject();
            case UNION -> type.getTypes().stream().anyMatch(branch -> fits(branch, json));
            case ARRAY -> json.isArray();
            case ENUM -> type.hasEnumSymbol(json.asText());
            case BYTES, FIXED ->
                json.isTextual() || (json.isNumber() && type.getLogicalType() instanceof LogicalTypes.Decimal);
            case STRING -> json.isTextual();
            case INT -> json.isInt();
            case LONG -> json.isIntegralNumber();
            case FLOAT, DOUBLE -> json.isNumber();
            case BOOLEAN -> json.isBoolean();
            case NULL -> json.isNull() || json.isMissingNode();
        };
    }

    private static GenericData.Record record(Schema type, JsonNode json, String path) {
        json.fieldNames().forEachRemaining(name -> {
            if (type.getField(name) == null) {
                throw new IllegalArgumentException(path + "." + name + " is no field of " + type.getName());
            }
        });
        GenericData.Record record = new GenericData.Record(type);
        for (Schema.Field field : type.getFields()) {
            record.put(
                    field.pos(),
                    !json.has(field.name()) && field.hasDefaultValue()
                            ? GenericData.get().getDefaultValue(field)
                            : datum(field.schema(), json.path(field.name()), path + "." + field.name()));
        }
        return record;
    }

    @Override
    public Optional<String> read(ByteBuffer bytes) {
        try {
            return Optional.of(GenericData.get()
                    .toString(new GenericDatumReader<>(schema)
                            .read(
                                    null,
                                    DecoderFactory.get()
                                            .binaryDecoder(
                                                    bytes.array(),
                                                    bytes.arrayOffset() + bytes.position(),
                                                    bytes.remaining(),
                                                    null))));
        } catch (IOException | RuntimeException unfit) {
            return Optional.empty();
        }
    }

    /** A reader that goes by the writer's schema does not care where the field is. */
    @Override
    public String extended(String record) {
        try {
            ObjectNode json = (ObjectNode) JSON.readTree(schema.toString());
            json.withArray("fields")
                    .insertObject(0)
                    .put("name", EXTRA)
                    .put("type", "string")
                    .put("default", "new");
            return json.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String serialized() {
        return schema.toString();
    }

    @Override
    public String sample() {
        return JSON.valueToTree(sample(schema, "value", Set.of())).toString();
    }

    private static @Nullable Object sample(Schema type, String name, Set<String> around) {
        return switch (type.getType()) {
            case RECORD -> {
                Set<String> inside = Stream.concat(around.stream(), Stream.of(type.getFullName()))
                        .collect(Collectors.toSet());
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                if (!around.contains(type.getFullName())) {
                    type.getFields()
                            .forEach(field -> fields.put(field.name(), sample(field.schema(), field.name(), inside)));
                }
                yield fields;
            }
            case UNION ->
                type.getTypes().stream()
                        .filter(branch -> !branch.isNullable() && !around.contains(branch.getFullName()))
                        .findFirst()
                        .map(branch -> sample(branch, name, around))
                        .orElse(null);
            case ARRAY ->
                around.contains(type.getElementType().getFullName())
                        ? List.of()
                        : Collections.singletonList(sample(type.getElementType(), name, around));
            case MAP -> Map.of();
            case ENUM -> type.getEnumSymbols().get(0);
            case STRING ->
                LogicalTypes.uuid().equals(type.getLogicalType())
                        ? UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString()
                        : name;
            case BYTES, FIXED -> type.getLogicalType() instanceof LogicalTypes.Decimal ? (Object) 1 : name;
            case INT, LONG, FLOAT, DOUBLE -> 1;
            case BOOLEAN -> true;
            case NULL -> null;
        };
    }
}
