package joblens.probe;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ObjectNode;

/** Answers each input line by running a job on a MiniCluster. Files go in the working directory. */
public final class SavepointProbe {
    /** A job, the lines to feed to its socket, and the savepoint to start it from, if any. */
    public static final class Request {
        public Program program;
        public List<String> lines;
        public String restoreFrom;
        /** What else to answer with: the plan and the operators that have state, and their states. */
        public boolean listsOperators;
        public boolean listsStates;
    }

    private static final int SLOTS = 16;

    private SavepointProbe() {}

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = new PrintStream(System.out, true, "UTF-8");
        ObjectMapper json = new ObjectMapper();
        BatchCompiler compiler = new BatchCompiler();
        Map<String, Program> compiled = new HashMap<>();
        int status = 0;
        try (MiniCluster cluster = onLoopback()) {
            cluster.start();
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                Request request = json.readValue(line, Request.class);
                Program first = compiled.computeIfAbsent(json.writeValueAsString(request.program.files), files -> {
                    compiler.compile(new ArrayList<>(Collections.singleton(request.program)));
                    return request.program;
                });
                request.program.classes.putAll(first.classes);
                request.program.compileError = first.compileError;
                ObjectNode answer = json.createObjectNode();
                if (request.program.compileError != null) {
                    answer.put("compileError", request.program.compileError);
                } else {
                    try (ClusterRun run = new ClusterRun(cluster, answer)) {
                        run.run(request);
                    }
                }
                answers.println(json.writeValueAsString(answer));
            }
        } catch (Exception error) {
            error.printStackTrace();
            status = 1;
        }
        Runtime.getRuntime().halt(status);
    }

    static MiniCluster onLoopback() {
        return onLoopback(new Configuration());
    }

    static MiniCluster onLoopback(Configuration settings) {
        String[] addresses = {
            "rest.address", "rest.bind-address", "jobmanager.bind-host", "taskmanager.host", "taskmanager.bind-host"
        };
        for (String key : addresses) {
            settings.setString(key, "127.0.0.1");
        }
        settings.setString("rest.bind-port", "0");
        settings.setString("heartbeat.timeout", "600000");
        return new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(settings)
                .setCommonBindAddress("127.0.0.1")
                .setNumSlotsPerTaskManager(SLOTS)
                .build());
    }
}
