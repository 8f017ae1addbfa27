package joblens.probe;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.api.common.JobSubmissionResult;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.streaming.api.graph.StreamGraph;

/** A cluster applies these after the job graph is built, so only a submitted job shows them. */
final class ParallelismOverrides {
    private static final String KEY = "jobvertex-parallelism-overrides";

    private ParallelismOverrides() {}

    /** By vertex ID. Empty for a program that does not name the key. One that does may use only Flink's functions. */
    static Map<String, Integer> onCluster(StreamGraph graph, Program program) {
        Map<String, Integer> parallelism = new HashMap<>();
        if (program.files.stream().noneMatch(file -> file.text.contains(KEY))) {
            return parallelism;
        }
        try (MiniCluster cluster = SavepointProbe.onLoopback(Configuration.fromMap(program.set))) {
            cluster.start();
            JobID id = submit(cluster, graph);
            while (cluster.getJobStatus(id).get() == JobStatus.INITIALIZING) {
                Thread.sleep(20);
            }
            cluster.getExecutionGraph(id)
                    .get()
                    .getAllVertices()
                    .forEach((vertex, running) -> parallelism.put(vertex.toString(), running.getParallelism()));
            return parallelism;
        } catch (Exception error) {
            throw new IllegalStateException("the cluster did not take the job: " + error, error);
        }
    }

    /** As the release's own client does: Flink 2 sends the stream graph. */
    private static JobID submit(MiniCluster cluster, StreamGraph graph) throws Exception {
        for (Method method : MiniCluster.class.getMethods()) {
            if (method.getName().equals("submitJob") && method.getParameterTypes()[0].isInstance(graph)) {
                StreamGraph.class.getMethod("setJobId", JobID.class).invoke(graph, new JobID());
                return ((JobSubmissionResult) ((CompletableFuture<?>) method.invoke(cluster, graph)).get()).getJobID();
            }
        }
        return cluster.submitJob(graph.getJobGraph()).get().getJobID();
    }
}
