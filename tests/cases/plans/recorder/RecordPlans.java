import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.apache.flink.api.common.JobID;
import org.apache.flink.client.cli.CliFrontend;
import org.apache.flink.client.cli.DefaultCLI;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.JobVertex;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ArrayNode;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Writes each shape of plan for the jobs named in the arguments, and each job's real vertices. */
public class RecordPlans {
  private static Path folder;

  public static void main(String[] args) throws Exception {
    folder = Path.of(args[0]);
    try (MiniCluster cluster = new MiniCluster(loopbackCluster())) {
      cluster.start();
      for (String job : List.of(args).subList(1, args.length)) {
        if (job.equals("unfinished")) {
          recordUnfinished(job, cluster);
          continue;
        }
        write(job + ".operators.txt", environment(job).getExecutionPlan());
        recordRunning(job, cluster);
      }
    }
    write("counts.info.txt", printed(() -> flinkInfo("counts")));
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setParallelism(2);
    String explain = "EXPLAIN JSON_EXECUTION_PLAN " + SampleJobs.QUERY;
    write("sql.explain.txt", printed(() -> SampleJobs.tables(env).executeSql(explain).print()));
    System.exit(0);
  }

  private static MiniClusterConfiguration loopbackCluster() {
    Configuration configuration = new Configuration();
    configuration.setString("rest.address", "127.0.0.1");
    configuration.setString("rest.bind-address", "127.0.0.1");
    configuration.setString("rest.bind-port", "0");
    configuration.setString("jobmanager.bind-host", "127.0.0.1");
    configuration.setString("taskmanager.bind-host", "127.0.0.1");
    return new MiniClusterConfiguration.Builder()
        .setConfiguration(configuration).setNumSlotsPerTaskManager(8).build();
  }

  private static StreamExecutionEnvironment environment(String job) throws Exception {
    Configuration configuration = new Configuration();
    if (job.equals("cascading")) configuration.setString("pipeline.vertex-description-mode", "CASCADING");
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment(configuration);
    SampleJobs.build(job, env);
    return env;
  }

  private static void recordRunning(String job, MiniCluster cluster) throws Exception {
    var streamGraph = environment(job).getStreamGraph();
    streamGraph.setJobName(job);
    JobGraph graph = streamGraph.getJobGraph();
    ArrayNode vertices = new ObjectMapper().createArrayNode();
    for (JobVertex vertex : graph.getVerticesSortedTopologicallyFromSources()) {
      ArrayNode inputs = vertices.addObject()
          .put("id", vertex.getID().toString())
          .put("name", vertex.getName())
          .put("parallelism", vertex.getParallelism())
          .put("operators", vertex.getOperatorIDs().size())
          .putArray("inputs");
      vertex.getInputs().forEach(input -> inputs.addObject()
          .put("from", input.getSource().getProducer().getID().toString())
          .put("partitioner", input.getShipStrategyName()));
    }
    write(job + ".vertices.txt", vertices.toString());
    cluster.submitJob(graph).get();
    cluster.requestJobResult(graph.getJobID()).get();
    URI address = cluster.getRestAddress().get().resolve("/jobs/" + graph.getJobID());
    write(job + ".plan.txt", get(URI.create(address + "/plan")));
    write(job + ".job.txt", get(address));
  }

  /** Takes the plans while the job's first chain still runs. */
  private static void recordUnfinished(String job, MiniCluster cluster) throws Exception {
    var streamGraph = environment(job).getStreamGraph();
    streamGraph.setJobName(job);
    streamGraph.getClass().getMethod("setJobId", JobID.class).invoke(streamGraph, new JobID());
    // Only Flink 2 takes a stream graph, and only then does it build the chains as it goes.
    Class<?> plan = Class.forName("org.apache.flink.streaming.api.graph.ExecutionPlan");
    ((Future<?>) MiniCluster.class.getMethod("submitJob", plan).invoke(cluster, streamGraph)).get();
    Object id = plan.getMethod("getJobID").invoke(streamGraph);
    URI address = cluster.getRestAddress().get().resolve("/jobs/" + id);
    while (!get(address).contains("\"status\":\"RUNNING\"")) Thread.sleep(200);
    write(job + ".plan.txt", get(URI.create(address + "/plan")));
    write(job + ".job.txt", get(address));
  }

  private static void flinkInfo(String job) throws Exception {
    // The job's class is on the class path, but the command insists on a JAR.
    Path jar = Files.createTempFile("job", ".jar");
    new JarOutputStream(Files.newOutputStream(jar), new Manifest()).close();
    new CliFrontend(new Configuration(), new ArrayList<>(List.of(new DefaultCLI())))
        .parseAndRun(new String[] {"info", "-c", "SampleJobs", jar.toString(), job});
    Files.delete(jar);
  }

  private static String printed(AutoCloseable action) throws Exception {
    PrintStream original = System.out;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    System.setOut(new PrintStream(bytes, true, StandardCharsets.UTF_8));
    try {
      action.close();
    } finally {
      System.setOut(original);
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }

  private static String get(URI address) throws Exception {
    try (InputStream body = address.toURL().openStream()) {
      return new String(body.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static void write(String name, String text) throws Exception {
    Files.writeString(folder.resolve(name), text.stripTrailing() + "\n");
  }
}
