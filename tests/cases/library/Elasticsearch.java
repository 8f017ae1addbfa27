// options: --dependency org.apache.flink:flink-connector-elasticsearch7:1.16.3
import java.util.List;
import org.apache.flink.connector.elasticsearch.sink.Elasticsearch7SinkBuilder;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.connectors.elasticsearch7.ElasticsearchSink;
import org.apache.http.HttpHost;

/** The Elasticsearch sinks of both APIs. */
public class Elasticsearch {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<String> ids = env.fromSequence(1, 9).map(String::valueOf);
    ids.sinkTo(new Elasticsearch7SinkBuilder<String>()
                   .setHosts(new HttpHost("search.invalid"))
                   .setBulkFlushMaxActions(1)
                   .setEmitter((id, context, indexer) -> {})
                   .build());
    ids.addSink(
        new ElasticsearchSink
            .Builder<String>(List.of(new HttpHost("search.invalid")), (id, context, indexer) -> {})
            .build());
    env.execute();
  }
}
