import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.SavepointRestoreSettings;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/**
 * For each argument, starts SampleJob from a savepoint, and prints the root cause if that fails. An
 * argument is JSON: {savepoint, folder, settings}.
 */
public final class SampleRestorer {
    private static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) {
        int status = 0;
        try {
            for (String argument : args) {
                Throwable cause = restore(JSON.readTree(argument));
                while (cause != null && cause.getCause() != null) {
                    cause = cause.getCause();
                }
                System.out.println(JSON.createObjectNode().put("error", cause == null ? null : cause.toString()));
            }
        } catch (Throwable error) {
            error.printStackTrace();
            status = 1;
        }
        Runtime.getRuntime().halt(status);
    }

    /** A job has restored its state once a savepoint of it can be taken. */
    private static Throwable restore(JsonNode request) throws Exception {
        Configuration settings = SampleWriter.settingsOf(request);
        StreamExecutionEnvironment env = new StreamExecutionEnvironment(settings);
        SampleJob.build(env);
        JobGraph graph = env.getStreamGraph().getJobGraph();
        graph.setSavepointRestoreSettings(SavepointRestoreSettings.forPath(request.get("savepoint").asText()));
        try (MiniCluster cluster = SampleWriter.startCluster(settings)) {
            JobID job = cluster.submitJob(graph).get().getJobID();
            CompletableFuture<JobResult> result = cluster.requestJobResult(job);
            for (int attempt = 0; !result.isDone(); attempt++) {
                try {
                    cluster.triggerSavepoint(job, request.get("folder").asText(), false, SavepointFormatType.CANONICAL)
                            .get(10, TimeUnit.SECONDS);
                    cluster.cancelJob(job).get();
                    result.get();
                    return null;
                } catch (ExecutionException | TimeoutException notAllTasksRunYet) {
                    if (attempt == 100) {
                        throw notAllTasksRunYet;
                    }
                    Thread.sleep(300);
                }
            }
            return result.get().getSerializedThrowable().get().deserializeError(SampleRestorer.class.getClassLoader());
        }
    }
}
