package joblens.probe;

import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.JobExecutionResult;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.execution.PipelineExecutor;
import org.apache.flink.core.execution.PipelineExecutorFactory;
import org.apache.flink.streaming.api.graph.StreamGraph;

/** Takes the graph from execute() for any target, local or remote, and reports the job as finished. */
public final class Executor implements PipelineExecutorFactory {
    @Override
    public String getName() {
        return "probe";
    }

    @Override
    public boolean isCompatibleWith(Configuration configuration) {
        return true;
    }

    @Override
    public PipelineExecutor getExecutor(Configuration configuration) {
        return (pipeline, settings, loader) -> {
            ProgramRun.current().submit((StreamGraph) pipeline);
            return CompletableFuture.completedFuture(finishedJob());
        };
    }

    private static JobClient finishedJob() {
        JobID id = new JobID();
        Class<?>[] types = {JobClient.class};
        return (JobClient) Proxy.newProxyInstance(Executor.class.getClassLoader(), types, (self, method, args) -> {
            switch (method.getName()) {
                case "getJobID":
                    return id;
                case "getJobExecutionResult":
                    return CompletableFuture.completedFuture(new JobExecutionResult(id, 0, Collections.emptyMap()));
                default:
                    throw new ProgramRun.Stop();
            }
        });
    }
}
