package joblens.probe;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.Stream;
import org.apache.flink.api.common.JobID;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.runtime.minicluster.MiniCluster;

/** Runs a bounded job to its end on a MiniCluster, to see what breaks only when records flow. */
final class RecordFlow {
    private static MiniCluster cluster;

    private RecordFlow() {}

    /** "ok", or the class of the exception at the root of the job's failure. */
    static synchronized String outcomeOf(JobGraph graph, Program program) throws Exception {
        if (cluster == null) {
            cluster = SavepointProbe.onLoopback();
            cluster.start();
        }
        Path folder = Files.createTempDirectory("joblens-job");
        try {
            program.writeClasses(folder);
            graph.setClasspaths(Collections.singletonList(folder.toUri().toURL()));
            JobID id = cluster.submitJob(graph).get().getJobID();
            JobResult result = cluster.requestJobResult(id).get();
            return result.getSerializedThrowable().map(RecordFlow::rootClass).orElse("ok");
        } finally {
            delete(folder);
        }
    }

    /** A serialized exception prints its original class first. */
    private static String rootClass(Throwable error) {
        return error.getCause() != null ? rootClass(error.getCause()) : error.toString().split(":")[0];
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        }
    }
}
