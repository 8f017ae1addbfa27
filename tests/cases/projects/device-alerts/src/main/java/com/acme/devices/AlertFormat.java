package com.acme.devices;

import com.google.gson.Gson;
import java.io.Serializable;
import lombok.Builder;
import lombok.Value;

/** Flink rejects the job, since a Gson does not serialize. */
@Value
@Builder
class AlertFormat implements Serializable {
  String topic;
  Gson gson;
}
