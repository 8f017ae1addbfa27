package joblens.probe;

import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;

/** An environment whose execute() builds the job graph and starts no cluster. */
public final class GraphOnly extends StreamExecutionEnvironment {
    private int vertices;

    /** Cold Flink: prints the number of vertices of the job that the named class builds. */
    public static void main(String[] args) throws Exception {
        System.out.println(run(Class.forName(args[0])));
    }

    static int run(Class<?> entry) throws Exception {
        Thread.currentThread().setContextClassLoader(entry.getClassLoader());
        GraphOnly environment = new GraphOnly();
        environment.setParallelism(4);
        initializeContextEnvironment(configuration -> environment);
        entry.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        return environment.vertices;
    }

    @Override
    public JobExecutionResult execute(StreamGraph graph) {
        vertices = graph.getJobGraph().getNumberOfVertices();
        return null;
    }
}
