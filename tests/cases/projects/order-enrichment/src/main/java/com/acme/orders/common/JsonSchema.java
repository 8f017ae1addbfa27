package com.acme.orders.common;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import lombok.RequiredArgsConstructor;
import org.apache.flink.api.common.serialization.DeserializationSchema;
import org.apache.flink.api.common.serialization.SerializationSchema;
import org.apache.flink.api.common.typeinfo.TypeInformation;

@RequiredArgsConstructor
public class JsonSchema<T> implements DeserializationSchema<T>, SerializationSchema<T> {
  private final ObjectMapper mapper = new ObjectMapper();
  private final Class<T> type;

  @Override
  public T deserialize(byte[] message) throws IOException {
    return mapper.readValue(message, type);
  }

  @Override
  public byte[] serialize(T element) {
    try {
      return mapper.writeValueAsBytes(element);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  @Override
  public boolean isEndOfStream(T next) {
    return false;
  }

  @Override
  public TypeInformation<T> getProducedType() {
    return TypeInformation.of(type);
  }
}
