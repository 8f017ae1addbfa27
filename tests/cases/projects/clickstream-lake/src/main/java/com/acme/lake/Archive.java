package com.acme.lake;

import java.time.Duration;
import java.time.ZoneId;
import org.apache.flink.api.common.serialization.SimpleStringEncoder;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.connector.file.sink.FileSink;
import org.apache.flink.connector.file.sink.compactor.ConcatFileCompactor;
import org.apache.flink.connector.file.sink.compactor.FileCompactStrategy;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.sink.filesystem.bucketassigners.DateTimeBucketAssigner;
import org.apache.flink.streaming.api.functions.sink.filesystem.rollingpolicies.DefaultRollingPolicy;

class Archive {
  static void write(DataStream<String> stream, LakeOptions options, String topic) {
    FileSink.DefaultRowFormatBuilder<String> builder =
        FileSink
            .forRowFormat(new Path(options.values.get(LakeOptions.ROOT), topic),
                new SimpleStringEncoder<String>("UTF-8"))
            .withBucketAssigner(new DateTimeBucketAssigner<>("yyyy-MM-dd", ZoneId.of("UTC")))
            .withRollingPolicy(DefaultRollingPolicy.builder()
                                   .withRolloverInterval(Duration.ofMinutes(15))
                                   .withMaxPartSize(MemorySize.ofMebiBytes(128))
                                   .build());
    if (options.values.get(LakeOptions.COMPACT) && topic.equals("views")) {
      builder.enableCompact(
          FileCompactStrategy.Builder.newBuilder().enableCompactionOnCheckpoint(5).build(),
          new ConcatFileCompactor());
    } else if (topic.equals("clicks")) {
      builder.disableCompact();
    }
    stream.sinkTo(builder.build()).name("Archive " + topic).uid("archive-" + topic);
  }
}
